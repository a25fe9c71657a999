<!-- @component A game's kinds, to tap in. -->
<script lang="ts">
  import { KINDS } from '../tiles/order';
  import Tile from '../tiles/Tile.svelte';

  let {
    kinds = KINDS,
    allows,
    ontile,
  }: { kinds?: string[]; allows: (tile: string) => boolean; ontile: (tile: string) => void } = $props();

  let width = $state(0);
</script>

<div class="pad" bind:clientWidth={width} style:--tile="{width / 9 - 2}px">
  {#each kinds as tile (tile)}
    <button disabled={!allows(tile)} onclick={() => ontile(tile)}><Tile {tile} /></button>
  {/each}
</div>

<style>
  .pad {
    display: grid;
    grid-template-columns: repeat(9, minmax(0, 1fr));
    gap: 3px 0;
  }

  button:disabled {
    opacity: 0.35;
  }

  button:active {
    transform: scale(0.92);
  }
</style>
