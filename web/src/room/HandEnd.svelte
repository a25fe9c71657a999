<script lang="ts">
  import type { Snippet } from 'svelte';
  import { secondsUntil } from '../app/clock';
  import type { Verdict } from '../fair/verdict';
  import VerdictLine from '../fair/VerdictLine.svelte';
  import type { Profile, Result, RoomView, View } from '../protocol/types';
  import type { Layout } from '../table/layout';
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
    layout: Layout;
    /** What is being said, which takes the place of the small print. */
    remarks?: Snippet;
    onsheet: () => void;
    onpeek: () => void;
  }

  let { live, room, view, result, profiles, layout, remarks, onsheet, onpeek }: Props = $props();

  const t = texts({
    table: ['看牌桌', 'Table'],
    replay: ['回放', 'Replay'],
    next: ['下一局', 'Next hand'],
    sheet: ['看总战绩', 'Score sheet'],
    waiting: [(names: string) => `等 ${names}`, (names: string) => `Waiting for ${names}`],
    shuffling: ['正在洗牌…', 'Shuffling…'],
  });

  let verdict = $state.raw<Verdict | null>(null);
  // Shuffling again takes a slow phone a while, so the result is shown first.
  $effect(() => {
    const seen = [room, view] as const;
    const timer =
      live.seat === null ? undefined : setTimeout(() => (verdict = live.witness.verdict(...seen)), 50);
    return () => clearTimeout(timer);
  });
  const awaited = $derived(
    profiles.filter((_, seat) => !room.ready[seat] && seat !== live.seat && room.presence[seat] !== 'auto'),
  );
  const countdown = $derived(
    room.next_hand_at ? ` (${secondsUntil(live.localTime(room.next_hand_at))})` : '',
  );
</script>

<Outcome {view} {result} {profiles} {layout} own={live.seat}>
  {#snippet aside()}
    {#if remarks}<div class="remarks">{@render remarks()}</div>{:else if verdict && room.proof}<VerdictLine
        {verdict}
        proof={room.proof}
      />{/if}
  {/snippet}
  {#snippet links()}
    <button class="button small" onclick={onpeek}>{t.table}</button>
    {#if live.seat !== null}
      <a class="button small" href="/replay/{room.match}/{room.hand_number}">{t.replay}</a>
    {/if}
  {/snippet}
  {#snippet onward()}
    {#if room.phase === 'over'}
      <button class="button primary" onclick={onsheet}>{t.sheet}</button>
    {:else if live.seat !== null && !live.isReady}
      <button class="button primary" onclick={() => live.setReady()}>{t.next}{countdown}</button>
    {:else}
      <p class="note">
        {awaited.length ? t.waiting(awaited.map(nameOf).join(pick(['、', ', ']))) + countdown : t.shuffling}
      </p>
    {/if}
  {/snippet}
</Outcome>

<style>
  .remarks {
    height: 44px;
  }

  p {
    display: grid;
    align-items: center;
    max-width: 20em;
    min-height: 44px;
    line-height: 1.2;
  }
</style>
