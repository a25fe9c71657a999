<!-- @component Which game this is, and how far the match has come. -->
<script lang="ts">
  import { secondsUntil, timeUntil } from '../app/clock';
  import type { RoomView } from '../protocol/types';
  import { t } from '../table/texts';
  import { common, spacedCode } from '../texts/common';
  import { pick } from '../texts/define';
  import { GAMES, lengthParts } from '../texts/games';
  import type { Live } from './live.svelte';

  let { live, room, left }: { live: Live; room: RoomView; left: number } = $props();

  const progress = $derived.by(() => {
    const [count, unit] = lengthParts(room.settings.length);
    if (unit === 'hands')
      return pick([`第 ${room.hand_number}/${count} 局`, `Hand ${room.hand_number}/${count}`]);
    if (room.bell_at === null)
      return pick([`第 ${room.round_number}/${count} 圈`, `Round ${room.round_number}/${count}`]);
    if (room.paused_until) return pick(['已暂停', 'Paused']);
    const bell = live.localTime(room.bell_at);
    return pick(
      secondsUntil(bell) ? [`剩 ${timeUntil(bell)}`, `${timeUntil(bell)} left`] : ['最后一局', 'Last hand'],
    );
  });
  const place = $derived.by(() => {
    if (room.settings.challenge) return common.challenge;
    return room.settings.practice
      ? pick(['练习', 'Practice'])
      : `${common.roomCode} ${spacedCode(room.code)}`;
  });
</script>

<div class="progress">
  <p><span>{progress}</span><span>{pick(GAMES[room.settings.rules].shortName)}</span></p>
  <p><b>{t.left(left)}</b><span class="place">{place}</span></p>
</div>

<style>
  .progress {
    flex: 1;
    min-width: 0;
    font-size: calc(var(--unit) * 14 / var(--text-zoom));
    font-variant-numeric: tabular-nums;
  }

  /* What does not fit drops whole onto a second line, which is out of sight. */
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5em;
    height: calc(var(--unit) * 18);
    overflow: hidden;
    line-height: 1.3;
    white-space: nowrap;
  }

  b {
    color: var(--gold);
  }

  .place {
    color: var(--muted);
  }
</style>
