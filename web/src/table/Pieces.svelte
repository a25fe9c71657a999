<!-- @component The tiles on the cloth. They are grouped by seat and zone, which is how a screen reader tells them. -->
<script lang="ts">
  import type { Profile } from '../protocol/types';
  import { nameOf } from '../texts/common';
  import { tileName } from '../texts/tiles';
  import Picture from '../tiles/Picture.svelte';
  import { translation } from './motion';
  import type { Sprite } from './project';
  import type { Zone } from './scene';
  import { steady } from './steady.svelte';
  import { t } from './texts';

  interface Props {
    sprites: Sprite[];
    profiles: (Profile | null)[];
    /** By seat. */
    sides: number[];
    /** The kind whose copies are lit. */
    lit: string | null;
  }

  let { sprites, profiles, sides, lit }: Props = $props();

  const ZONES = ['rack', 'melds', 'river', 'aside'] as const;
  const FAR_TO_NEAR = [2, 1, 3, 0];

  const litKind = steady(() => lit);
  const backs = steady(() => profiles.map((profile) => profile?.looks?.back));
  const seats = $derived(FAR_TO_NEAR.map((side) => sides.indexOf(side)).filter((seat) => seat >= 0));
  const groups = $derived.by(() => {
    const found: Record<string, Sprite[] | undefined> = {};
    for (const sprite of sprites) (found[`${sprite.piece.zone} ${sprite.piece.seat}`] ??= []).push(sprite);
    return found;
  });
  const within = (zone: Zone, seat: number | null) => groups[`${zone} ${seat}`] ?? [];
  const pointed = $derived(sprites.find(({ piece }) => piece.latest && piece.zone === 'river'));

  function reading(group: Sprite[]): string {
    const faces = [...group].sort((one, other) => one.order - other.order).map(({ piece }) => piece.face);
    return faces.some(Boolean) ? faces.map(tileName).join(', ') : `${tileName(null)} × ${faces.length}`;
  }
</script>

{#snippet tiles(group: Sprite[], back?: string)}
  {#each group as sprite (sprite.piece.key)}
    {const { key, face, secret, latest, meld } = $derived(sprite.piece)}
    <g
      class={['tile', { back: !face, secret, latest, lit: face && face === litKind() }]}
      data-key={key}
      data-tile={face}
      data-meld={meld}
      data-order={sprite.order}
      style:transform={translation(sprite)}
    >
      {#each sprite.layers as layer, place (place)}<path data-paint={layer.paint} d={layer.path} />{/each}
      {#if face || back}
        <g transform={sprite.picture}>
          {#if secret}<rect class="pale" x="4" y="4" width="52" height="72" rx="5" />{/if}
          {#if latest}<rect class="ring" x="1" y="1" width="58" height="78" rx="7" />{/if}
          <Picture tile={face} {back} />
        </g>
      {/if}
    </g>
  {/each}
{/snippet}

<path class="shadows" d={sprites.map(({ shadow }) => shadow).join('')} />
{#if pointed}
  <!-- It lies where the next discard will, and points back. -->
  <path
    class="pointer"
    d="M.62 0 1.12-.32V.32Z"
    transform="translate({pointed.x} {pointed.y - pointed.width * 0.12}) rotate({-90 *
      pointed.piece.side}) scale({pointed.width})"
  />
{/if}
<g class="wall" aria-hidden="true">{@render tiles(within('wall', null))}</g>
{#each seats as seat (seat)}
  {const back = $derived(backs()[seat])}
  <g data-seat={seat} data-side={sides[seat]} data-back={back ?? ''}>
    {#each ZONES as zone (zone)}
      {const group = $derived(within(zone, seat))}
      {#if group.length}
        <g class={zone} role="img" aria-label="{t[zone](nameOf(profiles[seat]))}: {reading(group)}">
          {@render tiles(group, back)}
        </g>
      {/if}
    {/each}
  </g>
{/each}

<style>
  .shadows {
    fill: rgb(0 0 0 / 30%);
    stroke: rgb(0 0 0 / 12%);
    stroke-linejoin: round;
    stroke-width: 5;
    transform: translate(1px, 2px);
  }

  [data-paint] {
    stroke: rgb(46 34 8 / 42%);
    stroke-linejoin: round;
    stroke-width: 0.6;
  }

  [data-paint='top'],
  [data-paint='ivory'] {
    fill: #fffdf5;
  }

  [data-paint='ivory-side'] {
    fill: #d9d3bd;
  }

  [data-paint='back'] {
    fill: var(--back);
  }

  [data-paint='back-side'] {
    fill: var(--back-low);
  }

  .latest [data-paint='top'],
  .aside [data-paint='top'] {
    fill: #fff3b0;
  }

  .tile.lit [data-paint='top'] {
    fill: #a8e6ff;
  }

  .pointer {
    fill: #ffcf3d;
    stroke: #ffcf3d;
    stroke-linejoin: round;
    stroke-width: 0.1;
  }

  .ring {
    fill: none;
    stroke: #ff7a00;
    stroke-width: 5;
  }

  .pale {
    fill: rgb(255 255 255 / 55%);
  }

  .secret.lit .pale {
    fill: #a8e6ff;
  }
</style>
