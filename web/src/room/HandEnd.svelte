<script lang="ts">
  import { secondsUntil } from '../app/clock';
  import VerdictLine from '../fair/VerdictLine.svelte';
  import type { Profile, Result, RoomView, View } from '../protocol/types';
  import Outcome from '../table/Outcome.svelte';
  import { nameOf } from '../texts/common';
  import { pick, texts } from '../texts/define';
  import type { Live } from './live.svelte';

  interface Props {
    live: Live;
    room: RoomView;
    view: View;
    result: Result;
    profiles: (Profile | null)[];
    onsheet: () => void;
    onpeek: () => void;
  }

  let { live, room, view, result, profiles, onsheet, onpeek }: Props = $props();

  const t = texts({
    table: ['看牌桌', 'Table'],
    replay: ['回放', 'Replay'],
    next: ['下一局', 'Next hand'],
    sheet: ['看总战绩', 'Score sheet'],
    waiting: [(names: string) => `等 ${names}`, (names: string) => `Waiting for ${names}`],
    shuffling: ['正在洗牌…', 'Shuffling…'],
  });

  const verdict = $derived(live.seat === null ? null : live.witness.verdict(room, view));
  const awaited = $derived(
    profiles.filter((_, seat) => !room.ready[seat] && seat !== live.seat && room.presence[seat] !== 'auto'),
  );
  const countdown = $derived(
    room.next_hand_at ? ` (${secondsUntil(live.localTime(room.next_hand_at))})` : '',
  );
</script>

<Outcome {view} {result} {profiles}>
  {#snippet footer()}
    <div class="grow">
      {#if verdict && room.proof}<VerdictLine {verdict} proof={room.proof} />{/if}
    </div>
    <div class="row wrap buttons">
      <button class="button small" onclick={onpeek}>{t.table}</button>
      {#if live.seat !== null}<a class="button small" href="/replay/{room.match}/{room.hand_number}">
          {t.replay}
        </a>{/if}
      {#if room.phase === 'over'}
        <button class="button primary" onclick={onsheet}>{t.sheet}</button>
      {:else if live.seat !== null && !live.isReady}
        <button class="button primary" onclick={() => live.setReady()}>{t.next}{countdown}</button>
      {:else}
        <p class="note">
          {awaited.length ? t.waiting(awaited.map(nameOf).join(pick(['、', ', ']))) + countdown : t.shuffling}
        </p>
      {/if}
    </div>
  {/snippet}
</Outcome>

<style>
  .buttons {
    justify-content: flex-end;
    gap: 6px;
    max-width: 100%;
    font-variant-numeric: tabular-nums;
  }
</style>
