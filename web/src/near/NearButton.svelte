<!-- @component Opens the picture of distances. It stands out only while there is a warning. -->
<script lang="ts">
  import type { RoomView } from '../protocol/types';
  import Icon from '../ui/Icon.svelte';
  import NearDialog from './NearDialog.svelte';
  import { warnings } from './sharing.svelte';
  import { t } from './texts';

  let { room, seat, compact = false }: { room: RoomView; seat: number; compact?: boolean } = $props();

  const count = $derived(warnings(room).length);
  const standing = $derived(count ? t.warnings(count) : room.proximity.home_network ? t.homeShort : '');
  const label = $derived([t.title, standing].filter(Boolean).join(' · '));
  let open = $state(false);
</script>

<button
  class={[compact ? 'icon-button' : 'button', { warned: count }]}
  aria-label={label}
  onclick={() => (open = true)}
>
  <Icon name={count ? 'warning' : 'pin'} />{compact ? '' : label}
</button>

{#if open}<NearDialog {room} {seat} onclose={() => (open = false)} />{/if}

<style>
  .warned {
    background: #5e3a06;
    color: var(--gold);
  }

  .icon-button.warned {
    background: radial-gradient(closest-side, #5e3a06 78%, transparent 80%);
  }
</style>
