<!-- @component Which game this is, and how far the match has come. -->
<script lang="ts">
  import { secondsUntil, timeUntil } from '../app/clock';
  import type { RoomView } from '../protocol/types';
  import { common, spacedCode } from '../texts/common';
  import { pick } from '../texts/define';
  import { GAMES, lengthParts } from '../texts/games';
  import type { Live } from './live.svelte';

  let { live, room }: { live: Live; room: RoomView } = $props();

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
  <div class="clip">{pick(GAMES[room.settings.rules].shortName)} · {progress}</div>
  <div class="note clip">
    {place}
  </div>
</div>

<style>
  .progress {
    min-width: 0;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
  }
</style>
