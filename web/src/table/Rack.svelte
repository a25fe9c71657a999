<!-- @component The backs of the tiles that another seat holds. -->
<script lang="ts">
  import Tile from '../tiles/Tile.svelte';
  import { fit, FULL_HAND, placed, type Box } from './layout';

  let { held, area, widest, toEnd }: { held: number; area: Box; widest: number; toEnd: boolean } = $props();
</script>

<div
  class={['rack', { toEnd }]}
  aria-hidden="true"
  style={placed(area)}
  style:--tile="{fit(Array(FULL_HAND).fill(1), area, widest)}px"
>
  {#each { length: held }, place (place)}<Tile tile={null} />{/each}
</div>

<style>
  .rack {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
  }

  .toEnd {
    justify-content: flex-end;
  }
</style>
