<!-- @component One seat's discards. They shrink to fit, however many there are. -->
<script lang="ts">
  import { prefs } from '../app/prefs.svelte';
  import type { SeatView } from '../protocol/types';
  import Tile from '../tiles/Tile.svelte';
  import { fit, placed, type Box } from './layout';
  import { arrive } from './motion';

  interface Props {
    seat: SeatView;
    label: string;
    area: Box;
    widest: number;
    /** Where a new discard comes from. */
    origin: Box;
    hasLast: boolean;
    lit: string | null;
  }

  let { seat, label, area, widest, origin, hasLast, lit }: Props = $props();

  const size = $derived(
    fit(
      seat.discards.map(() => 1),
      area,
      widest,
    ),
  );
</script>

<div
  class={['river', { large: prefs.largeTiles }]}
  role="group"
  aria-label={label}
  style={placed(area)}
  style:--tile="{size}px"
>
  {#each seat.discards as tile, place (place)}
    <div class={{ last: hasLast && place === seat.discards.length - 1 }} in:arrive={origin}>
      <Tile {tile} secret={tile !== null && place === seat.declared_at} lit={tile !== null && tile === lit} />
    </div>
  {/each}
</div>

<style>
  .river {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
  }

  .river > div {
    position: relative;
    border-radius: calc(var(--tile) * 0.13);
  }

  .last {
    z-index: 1;
    box-shadow:
      0 0 0 2.5px #ffc928,
      0 0 10px 4px rgb(255 201 40 / 65%);
  }

  .large .last {
    transform: scale(1.35);
  }
</style>
