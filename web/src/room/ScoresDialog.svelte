<!-- @component The match's scores so far, hand by hand. -->
<script lang="ts">
  import { explain } from '../app/toast.svelte';
  import { api } from '../protocol/api';
  import type { RoomView, Sheet } from '../protocol/types';
  import HandTable from '../sheet/HandTable.svelte';
  import { common } from '../texts/common';
  import { pick } from '../texts/define';
  import Dialog from '../ui/Dialog.svelte';

  let { room, replays, onclose }: { room: RoomView; replays: boolean; onclose: () => void } = $props();

  const code = $derived(room.code);
  const finished = $derived(room.hand_number - Number(room.phase === 'playing'));
  // It is read again whenever a hand ends.
  const reading = $derived((void finished, api<Sheet>('GET', `/rooms/${code}/sheet`)));
</script>

<Dialog title={pick(['每局得分', 'Scores by hand'])} {onclose}>
  {#await reading}
    <p>{common.loading}</p>
  {:then sheet}
    <HandTable {sheet} {replays} />
  {:catch error}
    <p role="alert">{explain(error)}</p>
  {/await}
</Dialog>
