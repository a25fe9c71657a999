<!-- @component What the room's level of hints lets a player be told about their own hand. -->
<script lang="ts">
  import type { Refused } from '../protocol/types';
  import type { Live } from '../room/live.svelte';
  import type { Turn } from '../room/turn.svelte';
  import { pick, texts } from '../texts/define';
  import { noWinReason, patternName } from '../texts/scores';
  import { tileName } from '../texts/tiles';
  import Tiles from '../tiles/Tiles.svelte';
  import { moveText } from './moves';
  import WaitList from './WaitList.svelte';

  let { live, turn, mustDeclare }: { live: Live; turn: Turn; mustDeclare: boolean } = $props();

  const t = texts({
    after: ['打出后听', 'Then ready on'],
    tooLow: ['点数不够报听', 'Too low to declare'],
    ready: ['听', 'Waits'],
    kongWins: ['杠上能胡', 'A kong would win'],
  });

  const REFUSAL_SHOWN = 5000;

  const outlook = $derived(live.outlook ?? {});
  const discardOf = (tile?: string | null) => outlook.discards?.find(([discard]) => discard === tile);
  const raised = $derived(discardOf(turn.raised?.tile));
  const waits = $derived(outlook.waits ?? discardOf(live.hand?.drawn)?.[2]);
  const isClaiming = $derived(
    !!turn.moves.pass || (!!turn.choosing && turn.choosing !== 'ready') || !!turn.moves.take,
  );
  let unfolded = $state(false);
  let refused = $state.raw<Refused | null>(null);

  // A discard passes in a moment, so the reason outlasts it.
  $effect(() => {
    const shown = outlook.refused;
    if (!shown) return;
    refused = shown;
    setTimeout(() => refused === shown && (refused = null), REFUSAL_SHOWN);
  });
</script>

<div aria-live="polite" class="spoken">
  {#if live.advice}
    <p class="tip"><b>{moveText(live.advice[2])}</b> {live.advice[3]}</p>
  {/if}
  {#if refused}<p class="tip">{tileName(refused[0])}{pick(['：', ': '])}{noWinReason(refused[1])}</p>{/if}
  {#if raised && !live.advice}
    <WaitList title={mustDeclare && !raised[1] && turn.isUndeclared ? t.tooLow : t.after} waits={raised[2]} />
  {/if}
</div>
<div class="chips">
  {#if waits && !raised && !isClaiming}
    <button aria-expanded={unfolded} onclick={() => (unfolded = !unfolded)}>
      {#if unfolded}
        <WaitList title={t.ready} {waits} />
      {:else}
        <span class="chip">{t.ready}<Tiles tiles={waits.map(([tile]) => tile)} /></span>
      {/if}
    </button>
  {/if}
  {#each outlook.feats ?? [] as [feat, made, needed] (feat)}
    <span class="chip">{patternName(feat)} <b>{made}/{needed}</b></span>
  {/each}
  {#if outlook.kong_wins}<span class="chip">{t.kongWins}<Tiles tiles={outlook.kong_wins} /></span>{/if}
</div>

<style>
  .spoken,
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    align-items: end;
    justify-content: inherit;
  }

  .chip {
    display: flex;
    gap: 0.4em;
    align-items: center;
    min-height: 2.9em;
    padding: 0 0.6em;
    border-radius: 0.8em;
    background: var(--well);
    --tile: 1.7em;
  }

  .chip b {
    color: var(--gold);
  }
</style>
