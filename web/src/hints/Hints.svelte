<!-- @component What the room's level of hints lets a player be told about their own hand: the most pressing first. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Refused } from '../protocol/types';
  import type { Live } from '../room/live.svelte';
  import { pick, texts } from '../texts/define';
  import { noWinReason, patternName } from '../texts/scores';
  import { tileName } from '../texts/tiles';
  import Tiles from '../tiles/Tiles.svelte';
  import { moveText } from './moves';
  import Waits from './Waits.svelte';

  interface Props {
    live: Live;
    /** The tile that the player has raised. */
    raised?: string | null;
    /** The hand has yet to be declared, in a game where it must be. */
    mustDeclare: boolean;
    /** Shown in place of the standing hints, but not of those that the player has asked for. */
    instead?: Snippet;
  }

  let { live, raised, mustDeclare, instead }: Props = $props();

  const t = texts({
    after: ['打出后听', 'Then ready on'],
    tooLow: ['不够报听', 'Too low to declare'],
    ready: ['听', 'Waits'],
    kongWins: ['杠上能胡', 'A kong would win'],
  });

  const REFUSAL_SHOWN = 5000;

  const outlook = $derived(live.outlook ?? {});
  const discardOf = (tile?: string | null) => outlook.discards?.find(([discard]) => discard === tile);
  const preview = $derived(discardOf(raised));
  const waits = $derived(outlook.waits ?? discardOf(live.hand?.drawn)?.[2]);
  let refused = $state.raw<Refused | null>(null);

  // A discard passes in a moment, so the reason outlasts it.
  $effect(() => {
    const shown = outlook.refused;
    if (!shown) return;
    refused = shown;
    setTimeout(() => refused === shown && (refused = null), REFUSAL_SHOWN);
  });
</script>

<div class="hints" aria-live={preview || live.advice || refused ? 'polite' : 'off'}>
  {#if preview}
    <Waits title={mustDeclare && !preview[1] ? t.tooLow : t.after} waits={preview[2]} />
  {:else if live.advice}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be in reach of the keyboard) -->
    <p class="slip" tabindex="0"><b>{moveText(live.advice[2])}</b> {live.advice[3]}</p>
  {:else if refused}
    <p class="slip">{tileName(refused[0])}{pick(['：', ': '])}{noWinReason(refused[1])}</p>
  {:else if instead}
    {@render instead()}
  {:else}
    {#if outlook.kong_wins}<span class="chip">{t.kongWins}<Tiles tiles={outlook.kong_wins} /></span>{/if}
    {#each outlook.feats ?? [] as [feat, made, needed] (feat)}
      <span class="chip">{patternName(feat)} <b>{made}/{needed}</b></span>
    {/each}
    {#if waits}<Waits title={t.ready} {waits} />{/if}
  {/if}
</div>

<style>
  .hints {
    display: flex;
    flex: 1 1 auto;
    gap: 0.3em;
    align-items: center;
    min-width: 0;
    height: 100%;
  }

  .chip {
    display: flex;
    flex: none;
    gap: 0.4em;
    align-items: center;
    height: 100%;
    padding: 0 0.5em;
    border-radius: 0.7em;
    background: var(--shade);
    font-size: max(12px, 0.9em);
    --tile: calc(var(--unit) * 24);
  }

  .chip b {
    color: var(--gold);
  }
</style>
