<!-- @component The near seat's standing tiles. What is painted is what is touched: there are no separate buttons. -->
<script lang="ts" module>
  import type { Held, Picked } from './hand';

  export interface Handling {
    /** The kinds that may be played now. */
    playable?: string[];
    raised?: Picked[];
    dimmed?: (face: string) => boolean;
    /** The kinds that leave the hand ready. */
    marked?: string[];
    advised?: string;
    /** The keys of tiles that have just come from another seat. */
    received?: string[];
    /** Changes with each prompt. A touch that began under another plays nothing. */
    prompt?: number;
    ontap?: (tile: Held) => void;
    onflick?: (tile: Held) => void;
    oncancel?: () => void;
  }
</script>

<script lang="ts">
  import { pick } from '../texts/define';
  import { tileName } from '../texts/tiles';
  import Picture from '../tiles/Picture.svelte';
  import { wildTest } from '../tiles/wild';
  import type { HandArea } from './layout';
  import { translation } from './motion';
  import { t, wildName } from './texts';
  import { turning } from './turning.svelte';

  let { tiles, area, back, handling }: { tiles: Held[]; area: HandArea; back?: string; handling: Handling } =
    $props();

  const FLICK = 28;

  const {
    playable = [],
    raised = [],
    marked = [],
    received = [],
    dimmed,
    advised,
    prompt,
  } = $derived(handling);
  const isWild = wildTest();
  /** Tiles are drawn in a box of 62 by 93 around their middle. */
  const unit = $derived(area.tile / 62);
  const lift = $derived(area.lift / unit);

  let touch: { tile: Held; prompt?: number; start: PointerEvent } | null = null;
  /** The click that follows a touch may land on another tile, so only a click with no touch counts. */
  let touchedAt = -Infinity;

  function release(end: PointerEvent) {
    if (!touch || touch.start.pointerId !== end.pointerId) return;
    const { tile, start } = touch;
    const isCurrent = touch.prompt === prompt && tiles.some(({ key }) => key === tile.key);
    [touch, touchedAt] = [null, end.timeStamp];
    const [right, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
    const rise = turning.isTurned ? right : -down;
    if (isCurrent && rise > FLICK) handling.onflick?.(tile);
    else if (isCurrent && Math.hypot(right, down) <= FLICK) handling.ontap?.(tile);
  }

  function steer(event: KeyboardEvent, tile: Held) {
    const { previousElementSibling, nextElementSibling } = event.currentTarget as Element;
    const next = { ArrowLeft: previousElementSibling, ArrowRight: nextElementSibling }[event.key];
    if (next instanceof SVGElement) next.focus();
    if (event.key === 'Escape') handling.oncancel?.();
    if ((event.key === 'Enter' || event.key === ' ') && !event.repeat) handling.ontap?.(tile);
  }

  const label = ({ face, isDrawn }: Held) =>
    [
      tileName(face),
      isWild(face) && wildName(),
      isDrawn && t.justDrawn,
      marked.includes(face ?? '') && t.declared,
    ]
      .filter(Boolean)
      .join(', ');
</script>

<svelte:window onpointerup={release} onpointercancel={() => (touch = null)} />

<g class="own" role="group" aria-label={t.hand} tabindex="-1" data-back={back ?? ''}>
  {#each tiles as tile (tile.key)}
    {const { key, face, spot } = $derived(tile)}
    {const isRaised = $derived(raised.some((each) => each.key === key))}
    <g
      class={[
        'tile',
        { back: !face, advised: face === advised || received.includes(key), dimmed: face && dimmed?.(face) },
      ]}
      role="button"
      tabindex={face ? 0 : -1}
      aria-label={label(tile)}
      aria-pressed={isRaised}
      aria-disabled={!face}
      data-key={key}
      data-tile={face}
      data-playable={playable.includes(face ?? '') || undefined}
      style:transform={translation({ x: spot.x + spot.width / 2, y: spot.y + spot.height / 2 })}
      onpointerdown={(start) => (touch = { tile, prompt, start })}
      onclick={({ timeStamp }) => timeStamp - touchedAt > 600 && handling.ontap?.(tile)}
      onkeydown={(event) => steer(event, tile)}
    >
      <g transform="scale({unit}) translate(-30 -34)">
        <rect class="shadow" x="-1" y="-12" width="62" height="93" rx="8" />
        <g class="body" style:transform="translateY({isRaised ? -lift : 0}px)">
          <rect class="backing" y="-12" width="60" height="30" rx="7" />
          <rect class="edge" y="-7" width="60" height="30" rx="7" />
          <rect class="face" width="60" height="80" rx="7" />
          <Picture tile={face} {back} />
          {#if face && dimmed?.(face)}<rect class="veil" y="-12" width="60" height="92" rx="7" />{/if}
        </g>
      </g>
      {#if marked.includes(face ?? '') && !isRaised}
        <g class="tag" transform="translate(0 {-spot.height / 2}) scale({area.lift / 9})">
          <rect x="-14" y="-8" width="28" height="16" rx="8" />
          <text dy="0.36em">{pick(['听', 'R'])}</text>
        </g>
      {/if}
    </g>
  {/each}
</g>

<style>
  .own {
    pointer-events: auto;
  }

  .own,
  .tile {
    outline: none;
  }

  .tile {
    cursor: pointer;
  }

  .body {
    transition: transform 0.08s ease-out;
  }

  .shadow {
    fill: rgb(0 0 0 / 38%);
  }

  .backing {
    fill: var(--back-low);
  }

  .edge {
    fill: #ddd7c2;
  }

  .face {
    fill: #fffdf5;
  }

  .back .face {
    fill: var(--back);
  }

  .advised .face {
    fill: #ffec8f;
  }

  [aria-pressed='true'] .face {
    fill: #d3f2ff;
  }

  .tile:focus-visible .face {
    stroke: #0b63e5;
    stroke-width: 5;
  }

  .veil {
    fill: rgb(0 0 0 / 38%);
  }

  .tag rect {
    fill: #cf3a26;
  }

  text {
    fill: #fff;
    font-size: calc(12.5px / var(--text-zoom));
    font-weight: 700;
    text-anchor: middle;
  }
</style>
