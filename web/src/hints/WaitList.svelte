<!-- @component Waits, each with how many are unseen and, if `priced`, what it pays. -->
<script lang="ts">
  import type { Wait } from '../protocol/types';
  import { texts } from '../texts/define';
  import Tile from '../tiles/Tile.svelte';

  let { waits, priced, narrow = false }: { waits: Wait[]; priced: boolean; narrow?: boolean } = $props();

  const t = texts({
    unseen: [(n: number) => `剩 ${n} 张`, (n: number) => `${n} unseen`],
    count: [(n: number) => `${n}张`, (n: number) => `×${n}`],
    discard: ['点炮', 'Discard'],
    selfDraw: ['自摸', 'Draw'],
    selfDrawOnly: ['只能自摸', 'Draw only'],
    never: ['不能胡', 'No win'],
  });

  function pays([, , byDiscard, bySelfDraw]: Wait): string[] {
    if (bySelfDraw === null) return [t.never];
    if (byDiscard === null) return [`${t.selfDrawOnly} ${bySelfDraw}`];
    return [`${t.discard} ${byDiscard}`, `${t.selfDraw} ${bySelfDraw}`];
  }
</script>

{#each waits as wait (wait[0])}
  {const [tile, unseen, , bySelfDraw] = $derived(wait)}
  <span class={['wait', { priced, dead: !unseen || bySelfDraw === null }]}>
    <Tile {tile} />
    {#if priced}
      <span>
        {t.unseen(unseen)}{#each pays(wait) as line (line)}<b>{line}</b>{/each}
      </span>
    {:else}
      <span role="img" aria-label={t.unseen(unseen)}>{narrow ? unseen : t.count(unseen)}</span>
    {/if}
  </span>
{/each}

<style>
  .wait {
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    line-height: 1.12;
    white-space: nowrap;
  }

  .priced {
    flex-direction: row;
    gap: 0.3em;
    margin-right: 0.5em;
    text-align: left;
  }

  .dead :global(.tile) {
    opacity: 0.55;
  }

  b {
    display: block;
    color: var(--gold);
  }
</style>
