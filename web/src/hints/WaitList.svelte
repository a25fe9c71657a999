<!-- @component Waits, each with how many are unseen and what it pays. -->
<script lang="ts">
  import type { Wait } from '../protocol/types';
  import { texts } from '../texts/define';
  import Tile from '../tiles/Tile.svelte';

  let { title, waits }: { title: string; waits: Wait[] } = $props();

  const t = texts({
    unseen: [(n: number) => `剩 ${n} 张`, (n: number) => `${n} unseen`],
    discard: ['点炮', 'Discard'],
    selfDraw: ['自摸', 'Draw'],
    selfDrawOnly: ['只能自摸', 'Draw only'],
    never: ['不能胡', 'No win'],
  });

  function pays([, , byDiscard, bySelfDraw]: Wait): string {
    if (bySelfDraw === null) return t.never;
    return byDiscard === null
      ? `${t.selfDrawOnly} ${bySelfDraw}`
      : `${t.discard} ${byDiscard} · ${t.selfDraw} ${bySelfDraw}`;
  }
</script>

<span class="waits">
  <span class="title">{title}</span>
  <span class="all">
    {#each waits as wait (wait[0])}
      <span class="wait">
        <Tile tile={wait[0]} /><span>{t.unseen(wait[1])}<br /><b>{pays(wait)}</b></span>
      </span>
    {/each}
  </span>
</span>

<style>
  .waits,
  .wait,
  .all {
    display: flex;
    gap: 0.3em;
    align-items: center;
  }

  .waits {
    padding: 0.35em 0.55em;
    border-radius: 0.8em;
    background: var(--well);
    font-size: 0.92em;
    line-height: 1.25;
    text-align: left;
    --tile: 2em;
  }

  .title {
    flex: none;
    max-width: 2.1em;
  }

  .title:lang(en) {
    max-width: 3.8em;
  }

  .all {
    flex-wrap: wrap;
    gap: 0.25em 0.6em;
  }

  b {
    color: var(--gold);
    white-space: nowrap;
  }
</style>
