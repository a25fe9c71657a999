<!-- @component One tile, as wide as the inherited `--tile`. With no tile, its back. -->
<script lang="ts">
  import { tileName } from '../texts/tiles';
  import Picture from './Picture.svelte';

  interface Props {
    tile: string | null;
    lit?: boolean;
    /** Face down for the others, but known to this viewer. */
    secret?: boolean;
    /** The look whose motif is on its back. */
    back?: string;
  }

  let { tile, lit = false, secret = false, back }: Props = $props();
</script>

<span class={['tile', { back: !tile, lit, secret }]} role="img" aria-label={tileName(tile)} data-tile={tile}>
  <svg viewBox="0 0 60 80" aria-hidden="true"><Picture {tile} {back} /></svg>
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

  /* Paled, so that the face can be read on the darkest back. */
  .secret svg {
    border-radius: inherit;
    background: #fff;
    opacity: 0.55;
  }
</style>
