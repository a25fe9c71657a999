<!-- @component The price of the room's next match, while someone has still to pay it. -->
<script lang="ts">
  import Cost from '../cards/Cost.svelte';
  import type { RoomView } from '../protocol/types';
  import { nameOf } from '../texts/common';

  let { room, seat }: { room: RoomView; seat: number | null } = $props();

  const rematch = $derived(room.phase === 'over');
  // Whoever starts in an absent host's place pays, unless the host did on agreeing to a rematch.
  const payer = $derived(
    room.payer !== null && room.anyone_starts && !(rematch && room.ready[room.payer]) ? seat : room.payer,
  );
</script>

{#if payer !== null && seat !== null}
  <Cost settings={room.settings} {rematch} payer={payer === seat ? undefined : nameOf(room.seats[payer])} />
{/if}
