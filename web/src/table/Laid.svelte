<!-- @component What a seat has laid out: its melds and, once they are no secret, its other tiles. -->
<script lang="ts">
  import type { MeldView } from '../protocol/types';
  import Meld from '../tiles/Meld.svelte';
  import Tile from '../tiles/Tile.svelte';
  import { fit, GAP, placed, type Box } from './layout';
  import { arrive } from './motion';

  interface Props {
    melds: MeldView[];
    open?: (string | null)[];
    /** A tile on its way onto a pung. */
    offered?: string;
    label: string;
    area: Box;
    widest: number;
    origin: (meld: MeldView) => Box;
    lit: string | null;
    align: 'start' | 'end' | 'low';
  }

  let { melds, open = [], offered, label, area, widest, origin, lit, align }: Props = $props();

  const groups = $derived([
    ...melds.map((meld) => meld.tiles.length || 4),
    ...(offered ? [1] : []),
    ...open.map(() => 1),
  ]);
  // Gaps follow only melds, so they are counted into their size.
  const size = $derived(
    fit(
      groups.map((count) => (count > 1 ? count + GAP : count)),
      area,
      widest,
    ),
  );
</script>

<div
  class="laid {align}"
  role="group"
  aria-label={label}
  style={placed(area)}
  style:--tile="{size}px"
  style:--gap="{size * GAP}px"
>
  {#each melds as meld, place (place)}
    <div class="group" in:arrive={origin(meld)}><Meld {meld} {lit} /></div>
  {/each}
  {#if offered}<div class="offered"><Tile tile={offered} /></div>{/if}
  {#each open as tile, place (place)}<div class="open">
      <Tile {tile} lit={tile !== null && tile === lit} />
    </div>{/each}
</div>

<style>
  .laid {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
  }

  .end {
    justify-content: flex-end;
  }

  .low {
    align-content: end;
  }

  .group {
    position: relative;
    margin-right: var(--gap);
    border-radius: calc(var(--tile) * 0.13);
    box-shadow: 0 0 0 2px var(--shade);
  }

  .open {
    background: var(--well);
    box-shadow:
      0 2px var(--well),
      0 -2px var(--well);
  }

  .offered {
    border-radius: 4px;
    box-shadow: 0 0 0 2.5px #ffc928;
  }
</style>
