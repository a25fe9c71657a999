<!-- @component The near seat's tiles. A tap raises one; a second tap or a flick upward plays it. -->
<script lang="ts" module>
  import type { Box } from './layout';

  export interface Raised {
    key: string;
    tile: string;
    spot: Box;
  }
</script>

<script lang="ts">
  import { tileName } from '../texts/tiles';
  import Tile from '../tiles/Tile.svelte';
  import { handSpots, placed, type Layout } from './layout';
  import { arrive } from './motion';
  import { t } from './texts';

  interface Props {
    layout: Layout;
    tiles: (string | null)[];
    drawn: string | null;
    melds: number;
    playable?: string[] | null;
    /** Whether the tiles that cannot be played are dimmed. */
    narrowed?: boolean;
    /** The kinds that leave the hand ready. */
    marked?: string[];
    advised?: string;
    dealing?: boolean;
    raised?: Raised | null;
    onplay?: (raised: Raised) => void;
  }

  let {
    layout,
    tiles,
    drawn,
    melds,
    playable = null,
    narrowed = false,
    marked = [],
    advised,
    dealing = false,
    raised = $bindable(null),
    onplay,
  }: Props = $props();

  const FLICK = 28;

  const held = $derived.by(() => {
    const keyed = tiles.map((tile, place) => ({ tile, key: `${tile}/${place - tiles.indexOf(tile)}` }));
    if (drawn) keyed.push(...keyed.splice(tiles.lastIndexOf(drawn), 1));
    const spots = handSpots(layout, melds, keyed.length, drawn !== null);
    return keyed.map((each, place) => ({
      ...each,
      spot: spots[place],
      isDrawn: !!drawn && place === keyed.length - 1,
    }));
  });

  let pressedAt: number | null = null;
  let flicked = false;

  function tap(each: Raised) {
    if (raised?.key !== each.key) raised = each;
    else if (playable?.includes(each.tile)) onplay?.(each);
    else raised = null;
  }

  function press(event: PointerEvent) {
    [pressedAt, flicked] = [event.clientY, false];
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }

  function release(event: PointerEvent, each: Raised) {
    flicked = pressedAt !== null && pressedAt - event.clientY > FLICK;
    pressedAt = null;
    if (flicked && playable?.includes(each.tile)) onplay?.(each);
  }

  function steer(event: KeyboardEvent) {
    const button = event.currentTarget as HTMLElement;
    flicked = false;
    const next = { ArrowLeft: button.previousElementSibling, ArrowRight: button.nextElementSibling }[
      event.key
    ];
    if (next instanceof HTMLElement) next.focus();
    if (event.key === 'Escape') raised = null;
  }
</script>

<div
  class={['own', { dealing }]}
  role="group"
  aria-label={t.hand}
  tabindex="-1"
  style:--tile="{layout.hand.tile}px"
>
  {#each held as { tile, key, spot, isDrawn }, place (key)}
    {const each = $derived({ key, tile: tile ?? '', spot })}
    <button
      class={{ dimmed: narrowed && !playable?.includes(each.tile) }}
      style={placed(spot)}
      style:--order={place >> 2}
      disabled={!tile}
      data-playable={playable?.includes(each.tile) || undefined}
      aria-label={[tileName(tile), isDrawn && t.justDrawn, marked.includes(each.tile) && t.declared]
        .filter(Boolean)
        .join(', ')}
      aria-pressed={raised?.key === key}
      onclick={() => flicked || tap(each)}
      onpointerdown={press}
      onpointerup={(event) => release(event, each)}
      onkeydown={steer}
      in:arrive={layout.dial}
    >
      <span class="lift">
        <Tile {tile} lit={tile === advised} />
        {#if marked.includes(each.tile)}<i>{t.declared}</i>{/if}
      </span>
    </button>
  {/each}
</div>

<style>
  button {
    border-radius: calc(var(--tile) * 0.13);
    transition:
      left 0.18s,
      top 0.18s;
    touch-action: none;
  }

  .lift {
    position: relative;
    display: block;
    transition: transform 0.1s;
  }

  [aria-pressed='true'] {
    z-index: 5;
  }

  [aria-pressed='true'] .lift {
    transform: translateY(-0.8em);
    filter: drop-shadow(0 0 3px #ffc928) drop-shadow(0 3px 3px rgb(0 0 0 / 50%));
  }

  .dimmed .lift {
    filter: brightness(0.62);
  }

  i {
    position: absolute;
    top: -0.55em;
    left: 50%;
    padding: 0 0.45em;
    border-radius: 1em;
    background: #cf3a26;
    color: #fff;
    font-size: 0.78em;
    font-style: normal;
    line-height: 1.35;
    white-space: nowrap;
    transform: translateX(-50%);
  }

  .dealing .lift {
    animation: deal 0.25s calc(var(--order) * 0.17s) backwards;
  }

  @keyframes deal {
    from {
      opacity: 0;
      transform: translateY(-8em) scale(0.5);
    }
  }
</style>
