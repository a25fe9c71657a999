<!-- @component The buttons for the open prompt, and the choosers behind them. -->
<script lang="ts">
  import type { View } from '../protocol/types';
  import { callName } from '../table/texts';
  import { common } from '../texts/common';
  import { byId, pick } from '../texts/define';
  import { spell } from '../tiles/order';
  import Tile from '../tiles/Tile.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { Turn } from './turn.svelte';

  let { turn, view }: { turn: Turn; view: View } = $props();

  const VERBS = ['win', 'ready', 'kong', 'pung', 'chow', 'pass'];
  const question = byId({
    take: ['选一张杠牌', 'Take a kong tile'],
    chow: ['怎么吃？', 'Which run?'],
    kong: ['杠哪个？', 'Which kong?'],
    ready: ['选一张扣下', 'Pick a tile to lay face down'],
  });

  const asking = $derived(turn.moves.take ? 'take' : turn.choosing);
</script>

{#if asking}
  <div class="chooser" role="group" aria-label={question(asking)}>
    <span class={{ long: asking === 'chow' }}>{question(asking)}</span>
    {#if asking !== 'ready'}
      {#each turn.moves[asking] ?? [] as tiles (tiles)}
        <button class={['option', { run: asking === 'chow' }]} onclick={() => turn.play(asking, tiles)}>
          {#each spell(tiles) as tile (tile)}<Tile {tile} lit={tile === view.offer?.tile} />{/each}
        </button>
      {/each}
    {:else if turn.raised && turn.playable?.includes(turn.raised.tile)}
      <button class="button primary" onclick={() => turn.press('ready')}>{pick(['确定', 'Declare'])}</button>
    {/if}
    {#if asking !== 'take'}
      <button class="icon-button" aria-label={common.cancel} onclick={() => (turn.choosing = null)}>
        <Icon name="close" />
      </button>
    {/if}
  </div>
{:else}
  {#if turn.moves.pass && view.offer}<div class="offer"><Tile tile={view.offer.tile} /></div>{/if}
  {#each VERBS.filter((verb) => turn.moves[verb]) as verb (verb)}
    <button class="action {verb}" data-verb={verb} onclick={() => turn.press(verb)}>{callName(verb)}</button>
  {/each}
{/if}

<style>
  .action {
    flex: 0 1 auto;
    width: 2.15em;
    min-width: 1.6em;
    height: 2.15em;
    border-radius: 2em;
    background: var(--gold-fill);
    box-shadow: 0 3px 8px rgb(0 0 0 / 45%);
    color: var(--on-gold);
    font: 1.8em / 1 var(--kai);
    white-space: nowrap;
    animation: offer 0.15s ease-out;
  }

  .action:active {
    filter: brightness(1.2);
  }

  .action:lang(en) {
    width: 3.6em;
    min-width: 2.8em;
    height: 3.6em;
    font-size: 1.07em;
    font-weight: 700;
  }

  .action.ready {
    flex: none;
    width: auto;
    padding: 0 0.6em;
  }

  .win {
    background: var(--red-fill);
    color: #fff;
  }

  .pass {
    margin-left: 1.1rem;
    background: var(--well);
    box-shadow:
      0 0 0 1px var(--rim),
      0 3px 8px rgb(0 0 0 / 45%);
    color: var(--text);
  }

  .offer {
    margin-bottom: 0.25em;
    --tile: 2.4em;
  }

  .chooser {
    display: flex;
    gap: 0.5em;
    align-items: center;
    min-height: 100%;
    padding: 0.3em 0.4em 0.3em 0.7em;
    border-radius: 0.9em;
    background: var(--well);
    box-shadow: 0 0 0 1.5px var(--gold);
    line-height: 1.2;
  }

  .option {
    display: flex;
    --tile: 2.8em;
  }

  .run {
    --tile: 2.05em;
  }

  :global(.upright) .long {
    display: none;
  }

  @keyframes offer {
    from {
      opacity: 0;
    }
  }
</style>
