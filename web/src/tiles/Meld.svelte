<script lang="ts">
  import type { MeldView } from '../protocol/types';
  import Tile from './Tile.svelte';

  let { meld, lit = null }: { meld: MeldView; lit?: string | null } = $props();

  const tiles: (string | null)[] = $derived(meld.tiles.length ? meld.tiles : Array(4).fill(null));
</script>

<span class="meld" data-meld={meld.kind}>
  {#each tiles as tile, place (place)}
    <Tile {tile} secret={meld.face_down && tile !== null} lit={tile !== null && tile === lit} />
  {/each}
</span>

<style>
  .meld {
    display: flex;
  }
</style>
