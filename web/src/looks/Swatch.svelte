<!-- @component A small picture of one look, as high as the inherited `--swatch`. A title has none. -->
<script lang="ts">
  import { account } from '../app/account.svelte';
  import type { Look } from '../protocol/types';
  import Tile from '../tiles/Tile.svelte';
  import Avatar from '../ui/Avatar.svelte';

  let { look }: { look: Look } = $props();
</script>

<span class="swatch" aria-hidden="true">
  {#if look.kind === 'frame'}
    <Avatar profile={account.profile && { ...account.profile, looks: { frame: look.id } }} />
  {:else if look.kind === 'back'}
    <span data-back={look.id}><Tile tile={null} back={look.id} /></span>
  {:else if look.kind === 'cloth'}
    <span class="cloth" data-cloth={look.id}></span>
  {/if}
</span>

<style>
  .swatch {
    display: flex;
    flex: none;
    align-items: center;
    --avatar: calc(var(--swatch) * 0.86);
    --tile: calc(var(--swatch) / 1.38);
  }

  .cloth {
    width: calc(var(--swatch) * 1.2);
    height: var(--swatch);
    border: 1px solid var(--rim);
    border-radius: 22%;
  }
</style>
