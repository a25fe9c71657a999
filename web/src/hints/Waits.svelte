<!-- @component Waits in one row of the dock, in as much detail as fits. A tap shows all of it. -->
<script lang="ts">
  import type { Wait } from '../protocol/types';
  import { texts } from '../texts/define';
  import Dialog from '../ui/Dialog.svelte';
  import WaitList from './WaitList.svelte';

  let { title, waits }: { title: string; waits: Wait[] } = $props();

  const t = texts({
    many: [(n: number) => `很多张都能胡，共剩 ${n} 张`, (n: number) => `Many tiles win: ${n} unseen`],
  });

  const MOST_SHOWN = 9;
  /** The width of a wait with its prices, in the height of the row. */
  const PRICED = 1.95;
  /** The same, with a word after its count. */
  const COUNTED = 0.52;

  let [room, titleWidth, height] = $state([0, 0, 0]);
  let unfolded = $state(false);

  const free = $derived(room - titleWidth - 14);
  const priced = $derived(waits.length * PRICED * height <= free);
  const tile = $derived(Math.min(height * (priced ? 0.56 : 0.47), free / waits.length - 1));
  const unseen = $derived(waits.reduce((sum, [, count, , pays]) => sum + (pays === null ? 0 : count), 0));
</script>

<div
  class="room"
  style:--least={Math.min(waits.length, MOST_SHOWN)}
  bind:clientWidth={room}
  bind:clientHeight={height}
>
  <button class="waits" aria-haspopup="dialog" style:--tile="{tile}px" onclick={() => (unfolded = true)}>
    <span class={['heading', { long: title.length > 3 }]} bind:clientWidth={titleWidth}>{title}</span>
    {#if waits.length > MOST_SHOWN}
      <span>{t.many(unseen)}</span>
    {:else}
      <WaitList {waits} {priced} narrow={free / waits.length < COUNTED * height} />
    {/if}
  </button>
</div>

{#if unfolded}
  <Dialog {title} onclose={() => (unfolded = false)}>
    <div class="all"><WaitList {waits} priced /></div>
  </Dialog>
{/if}

<style>
  .room {
    flex: 1 0 0;
    min-width: min(100%, 3em + var(--least) * 1.5em);
    height: 100%;
  }

  .waits {
    display: flex;
    gap: 1px;
    align-items: center;
    height: 100%;
    padding: 0 5px;
    border-radius: 0.8em;
    background: var(--shade);
    font-size: calc(var(--unit) * 12 / var(--text-zoom));
    outline-offset: -3px;
  }

  .heading {
    flex: none;
    padding-right: 3px;
    color: var(--gold);
    font-size: 1.25em;
    font-weight: 700;
    line-height: 1.12;
  }

  .long,
  .heading:lang(en) {
    max-width: 2.5em;
    font-size: 1em;
  }

  .heading:lang(en) {
    max-width: 4.2em;
  }

  .all {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8em, 1fr));
    gap: 0.7em 0;
    --tile: 2.4em;
  }
</style>
