<!-- @component Every tile of a view, in SVG. When the view changes, tiles travel to their new places. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { Profile, View } from '../protocol/types';
  import type { Camera } from './camera';
  import { arrange, type Holding } from './hand';
  import { journeys, travel, type Position } from './motion';
  import OwnTiles, { type Handling } from './OwnTiles.svelte';
  import Pieces from './Pieces.svelte';
  import { project, type Sprite } from './project';
  import { scene, type Viewpoint } from './scene';

  interface Props {
    view: View;
    viewpoint: Viewpoint;
    profiles: (Profile | null)[];
    sides: number[];
    holding: Holding;
    handling: Handling;
    lit: string | null;
  }

  let { view, viewpoint, profiles, sides, holding, handling, lit }: Props = $props();

  const { layout, near } = $derived(viewpoint);
  let last: { camera: Camera; sprites: Sprite[] } | undefined;
  const sprites = $derived.by(() => {
    const { camera } = layout;
    last = {
      camera,
      sprites: project(scene(view, viewpoint), camera, last?.camera === camera ? last.sprites : []),
    };
    return last.sprites;
  });
  const held = $derived(arrange(holding, layout.hand));

  let tiles: HTMLElement;
  let shown: { positions: Position[]; layout: unknown } | undefined;

  $effect(() => {
    const positions: Position[] = [
      ...sprites.map(({ piece: { key, face, zone, seat }, x, y, width }) => ({
        key,
        face,
        zone,
        seat,
        x,
        y,
        width,
      })),
      ...held.map(({ key, face, spot: { x, y, width, height } }) => {
        return { key, face, zone: 'own', seat: near, x: x + width / 2, y: y + height / 2, width };
      }),
    ];
    if (shown?.layout === layout && !untrack(() => prefersReducedMotion.current)) {
      for (const journey of journeys(shown.positions, positions))
        travel(tiles.querySelector(`[data-key='${journey.to.key}']`)!, journey);
    }
    shown = { positions, layout };
  });
</script>

<div class="tiles" bind:this={tiles}>
  <svg class="pieces" role="presentation"><Pieces {sprites} {profiles} {sides} {lit} /></svg>
  <svg role="presentation">
    <OwnTiles tiles={held} area={layout.hand} back={profiles[near]?.looks?.back} {handling} />
  </svg>
</div>

<style>
  .tiles {
    display: contents;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    /* Safari heeds this on an SVG, but not on its parts. */
    touch-action: none;
    /* A layer each, so that neither the clock nor a raised tile repaints the cloth. */
    will-change: transform;
  }

  .pieces {
    pointer-events: none;
  }
</style>
