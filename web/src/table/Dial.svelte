<!-- @component The middle of the table: the seats' winds, a light toward the seat on turn, and the clock. -->
<script lang="ts">
  import { secondsUntil } from '../app/clock';
  import { pick } from '../texts/define';
  import { windName } from '../texts/tiles';
  import { box, placed, type Box } from './box';
  import type { Camera, Point } from './camera';
  import type { Plan } from './plan';
  import { cornersOf, polygon, rounded } from './project';
  import { t } from './texts';

  interface Props {
    plan: Plan;
    camera: Camera;
    /** By side. A side where nobody sits has none. */
    winds: (number | undefined)[];
    /** The side on turn. */
    lit: number | null;
    deadline: number | null;
    left: number;
  }

  let { plan, camera, winds, lit, deadline, left }: Props = $props();

  const { x, y, width, height } = $derived(plan.dial);
  const inset = (across: number, down: number) =>
    cornersOf(camera, box(x + across, y + down, width - 2 * across, height - 2 * down));
  const [outer, inner] = $derived([inset(3, 3), inset(width * 0.26, height * 0.28)]);
  const edgeAt = (corners: Point[], side: number) => [corners[(6 - side) % 4], corners[(7 - side) % 4]];
  const around = (zone: Box, by = plan.tile * 2) =>
    box(zone.x - by, zone.y - by, zone.width + 2 * by, zone.height + 2 * by);
  const wedges = $derived(
    winds.map((wind, side) => {
      const corners = [...edgeAt(outer, side), ...edgeAt(inner, side).reverse()];
      const [x, y] = [0, 1].map((axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / 4);
      return { path: polygon(corners), x, y, wind };
    }),
  );
  const face = $derived(box(inner[0][0], inner[0][1], inner[1][0] - inner[0][0], inner[3][1] - inner[0][1]));
  const seconds = $derived(deadline === null ? null : secondsUntil(deadline));
</script>

<svg aria-hidden="true" style:--size="{Math.max(12, (inner[0][1] - outer[0][1]) * 0.8)}px">
  <radialGradient id="spotlight">
    <stop offset="0.35" stop-color="#ffffe1" stop-opacity="0.42" />
    <stop offset="1" stop-color="#ffffe1" stop-opacity="0" />
  </radialGradient>
  {#if lit}<path d={polygon(cornersOf(camera, around(plan.sides[lit].edge)))} fill="url(#spotlight)" />{/if}
  <path class="plate" d={rounded(inset(0, 0), 0.07)} />
  {#each wedges as { path, x, y, wind }, side (side)}
    <g class={{ lit: side === lit }}>
      <path d={path} />
      {#if wind !== undefined}<text {x} {y} dy="0.36em">{windName(wind)[0]}</text>{/if}
    </g>
  {/each}
</svg>
<div class="dial" style={placed(face)} style:--size="{Math.min(face.height * 0.92, face.width * 0.66)}px">
  {#if seconds !== null}
    <b class={{ urgent: seconds <= 5 }} role="timer">{seconds}</b>
  {:else}
    <span role="img" aria-label={t.left(left)}>{pick([t.leftShort, ''])}<b>{left}</b></span>
  {/if}
</div>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  .plate {
    fill: var(--well);
    stroke: #d2a55a;
    stroke-width: 1.5;
  }

  g path {
    fill: hsl(var(--hue) 38% 17%);
    stroke: var(--well);
    stroke-linejoin: round;
    stroke-width: 2;
    transition: fill 0.15s;
  }

  text {
    fill: var(--muted);
    font: calc(var(--size) / var(--text-zoom)) var(--kai);
    text-anchor: middle;
  }

  .lit path {
    fill: #ffcf4d;
  }

  .lit text {
    fill: var(--on-gold);
  }

  .dial {
    display: flex;
    align-items: center;
    justify-content: center;
    font-size: calc(var(--size) / var(--text-zoom));
    font-variant-numeric: tabular-nums;
    line-height: 1;
    white-space: nowrap;
  }

  [role='timer'] {
    color: var(--gold);
  }

  [role='timer'].urgent {
    color: #ff8d78;
  }

  span {
    color: var(--muted);
    font-size: calc(max(12px, var(--size) * 0.45) / var(--text-zoom));
  }

  span b {
    color: var(--text);
    font-size: 1.25em;
  }
</style>
