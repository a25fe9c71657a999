<!-- @component A seat's tiles as the hand ended, as large as fits a width. A winning tile stands apart. -->
<script lang="ts">
  import type { Result, View } from '../protocol/types';
  import { uselessKinds } from '../texts/scores';
  import Meld from '../tiles/Meld.svelte';
  import Tile from '../tiles/Tile.svelte';
  import Tiles from '../tiles/Tiles.svelte';
  import { inHandOrder } from './hand';

  interface Props {
    view: View;
    result: Result;
    seat: number;
    width: number;
    widest: number;
    /** How many times larger the winning tile is. */
    stress?: number;
    /** Whether the winning tile has a line to itself. */
    stacked?: boolean;
  }

  let { view, result, seat, width, widest, stress = 1, stacked = false }: Props = $props();

  const GAP = 0.3;

  const { melds, marks } = $derived(view.seats[seat]);
  const won = $derived(result.wins.flatMap(({ winner, tile }) => (winner === seat && tile ? [tile] : [])));
  const length = $derived(
    melds.reduce((sum, meld) => sum + meld.tiles.length + GAP, result.hands[seat].length) +
      (stacked ? 0 : Math.max(1, won.length) * stress + GAP),
  );
  const tile = $derived(Math.min(widest, width / length));
</script>

<div class={['final', { stacked }]} style:--tile="{tile}px" style:gap="{tile * GAP}px">
  <div class="held">
    {#each melds as meld, place (place)}<Meld {meld} />{/each}
    <Tiles tiles={inHandOrder(result.hands[seat], view.wild, uselessKinds(marks))} />
  </div>
  <div class="won" style:--tile="{stacked ? Math.min(widest * stress, width / won.length) : tile * stress}px">
    {#each won as tile, place (place)}<Tile {tile} lit />{/each}
  </div>
</div>

<style>
  .final,
  .held,
  .won {
    display: flex;
    align-items: flex-end;
  }

  .held {
    gap: inherit;
  }

  .stacked {
    flex-direction: column-reverse;
    align-items: center;
  }

  .stacked .won {
    margin-bottom: 0.8em;
  }
</style>
