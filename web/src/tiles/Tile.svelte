<!-- @component One tile, as wide as the inherited `--tile`. With no tile, its back. -->
<script lang="ts">
  import { prefs } from '../app/prefs.svelte';
  import { tileName } from '../texts/tiles';
  import './art';

  interface Props {
    tile: string | null;
    lit?: boolean;
    /** Face down for the others, but known to this viewer. */
    secret?: boolean;
  }

  let { tile, lit = false, secret = false }: Props = $props();

  // For those who don't read the characters.
  const index = $derived(
    prefs.language === 'en' && tile ? { m: tile[0], z: 'ESWN'[+tile[0] - 1] }[tile[1]] : undefined,
  );
</script>

<span class={['tile', { back: !tile, lit, secret }]} role="img" aria-label={tileName(tile)} data-tile={tile}>
  {#if tile}
    <svg viewBox="0 0 60 80" aria-hidden="true">
      <use href="#tile-{tile}" />
      {#if index}<text x="3.5" y="13">{index}</text>{/if}
    </svg>
  {/if}
</span>

<style>
  .tile {
    --edge: calc(var(--tile) * 0.06);
    display: block;
    flex: none;
    width: var(--tile);
    height: calc(var(--tile) * 1.38);
    padding: 0 0 calc(var(--edge) * 2);
    border-radius: calc(var(--tile) * 0.13);
    background: linear-gradient(var(--face, #fffefa), var(--face-low, #f1ecda));
    box-shadow:
      inset 0 calc(var(--edge) * -1) 0 var(--back-low),
      inset 0 calc(var(--edge) * -2) 0 #d6d0bb,
      inset 0 0 0 0.6px rgb(40 50 30 / 45%),
      0 1px 2px rgb(0 0 0 / 35%);
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
  }

  text {
    fill: #1f4e9e;
    font:
      700 13px system-ui,
      sans-serif;
  }

  .lit {
    --face: #fff3ae;
    --face-low: #fbe27c;
  }

  .back,
  .secret {
    --face: var(--back);
    --face-low: var(--back-low);
    box-shadow:
      inset 0 calc(var(--edge) * -1.6) 0 #ece6d2,
      inset 0 0 0 0.6px rgb(60 35 0 / 55%),
      0 1px 2px rgb(0 0 0 / 35%);
  }

  .back {
    background: var(--motif), linear-gradient(var(--face), var(--face-low));
  }

  /* Paled, so that the face can be read on the darkest back. */
  .secret svg {
    border-radius: inherit;
    background: #fff;
    opacity: 0.55;
  }
</style>
