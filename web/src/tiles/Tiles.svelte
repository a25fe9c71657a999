<!-- @component Tiles side by side. -->
<script lang="ts">
  import Tile from './Tile.svelte';

  let {
    tiles,
    lit = null,
    back,
  }: { tiles: (string | null)[]; lit?: string | null; back?: string } = $props();
</script>

<span class="tiles">
  {#each tiles as tile, place (place)}<Tile {tile} {back} lit={tile !== null && tile === lit} />{/each}
</span>

<style>
  .tiles {
    display: flex;
  }
</style>
