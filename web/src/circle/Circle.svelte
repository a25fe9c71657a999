<!-- @component `/circle` founds one. `/circle/ID` is its page, and has `/new`, `/way`, `/MATCH` and `/MATCH/HAND`. -->
<script lang="ts">
  import Founding from './Founding.svelte';
  import Inside from './Inside.svelte';
  import MatchReplay from './MatchReplay.svelte';
  import MatchSheet from './MatchSheet.svelte';

  let { at }: { at: string[] } = $props();

  const [id, part, hand] = $derived(at);
</script>

{#if !id}
  <Founding />
{:else if !part || part === 'new' || part === 'way'}
  <Inside {id} form={part} />
{:else if hand}
  <MatchReplay {id} match={part} {hand} />
{:else}
  <MatchSheet {id} match={part} />
{/if}
