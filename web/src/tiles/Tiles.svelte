<!-- @component Tiles side by side. -->
<script lang="ts">
  import Tile from './Tile.svelte';

  let { tiles, lit = null }: { tiles: (string | null)[]; lit?: string | null } = $props();
</script>

<span class="tiles">
  {#each tiles as tile, place (place)}<Tile {tile} lit={tile !== null && tile === lit} />{/each}
</span>

<style>
  .tiles {
    display: flex;
  }
</style>
