<!-- @component The tiles turned up after a win. One that a payment names is a hit. -->
<script lang="ts">
  import type { Payment } from '../protocol/types';
  import Tile from '../tiles/Tile.svelte';
  import { shownName, t } from './texts';

  interface Props {
    tiles: string[];
    payments?: Payment[];
    /** They are turned over one by one. */
    slowly?: boolean;
  }

  let { tiles, payments = [], slowly = false }: Props = $props();
</script>

<div class={['turned-up', { slowly }]} role="group" aria-label={shownName()}>
  <span class="name" aria-hidden="true">{shownName()}</span>
  {#each tiles as tile, place (place)}
    {const isHit = $derived(payments.some((payment) => payment.tile === tile))}
    <div class={['place', { hit: isHit }]} style:--delay="{0.5 + 0.45 * place}s">
      <div class="front"><Tile {tile} lit={isHit} /></div>
      {#if slowly}<div class="cover" aria-hidden="true"><Tile tile={null} /></div>{/if}
      {#if isHit}<b>{t.hit}</b>{/if}
    </div>
  {/each}
</div>

<style>
  .turned-up {
    display: flex;
    gap: calc(var(--tile) * 0.14);
    align-items: center;
    padding-top: 0.3em;
  }

  .name {
    margin-right: 0.2em;
    color: var(--gold);
    white-space: nowrap;
  }

  .place {
    position: relative;
  }

  .cover {
    position: absolute;
    top: 0;
    transform: scaleX(0);
  }

  b {
    position: absolute;
    top: -0.6em;
    right: -0.3em;
    padding: 0 0.2em;
    border-radius: 1em;
    background: #c9301c;
    box-shadow: 0 0 0 1px #ffe9b0;
    color: #fff;
    font-size: calc(13px / var(--text-zoom, 1));
    line-height: 1.4;
  }

  @media (prefers-reduced-motion: no-preference) {
    .cover {
      animation: turn-away 0.14s var(--delay) backwards ease-in;
    }

    .slowly .front,
    .slowly b {
      animation: turn-up 0.14s calc(var(--delay) + 0.14s) backwards ease-out;
    }
  }

  @keyframes turn-away {
    from {
      transform: none;
    }
  }

  @keyframes turn-up {
    from {
      transform: scaleX(0);
    }
  }
</style>
