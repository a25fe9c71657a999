<!-- @component What is on a tile's face or back, for an SVG box of 60 by 80. -->
<script lang="ts">
  import { prefs } from '../app/prefs.svelte';
  import './art';
  import { wildTest } from './wild';

  let { tile, back }: { tile: string | null; back?: string } = $props();

  const isWild = wildTest();
  // For those who don't read the characters.
  const index = $derived(
    prefs.language === 'en' && tile ? { m: tile[0], z: 'ESWN'[+tile[0] - 1] }[tile[1]] : undefined,
  );
</script>

{#if tile}
  <use href="#tile-{tile}" />
  {#if isWild(tile)}<use class="wild" href="#mark-wild" />{/if}
  {#if index}<text x="3.5" y="14">{index}</text>{/if}
{:else if back}
  <use href="#back-{back}" />
{/if}

<style>
  text {
    fill: #1f4e9e;
    font:
      700 15px system-ui,
      sans-serif;
  }
</style>
