<script lang="ts">
  import { loadPart } from '../app/upgrade';
  import { loadRulebook } from '../games';
  import type { Settings } from '../protocol/types';
  import { common } from '../texts/common';
  import { gameName } from '../texts/games';
  import Dialog from '../ui/Dialog.svelte';

  let { settings, onclose }: { settings: Settings; onclose: () => void } = $props();

  const { rules, options } = $derived(settings);
  const loading = $derived(
    Promise.all([loadPart(() => import('../learn/Rules.svelte')), loadRulebook(rules)]),
  );
</script>

<Dialog title={gameName(rules)} {onclose}>
  {#await loading}
    <p>{common.loading}</p>
  {:then [{ default: Rules }, rulebook]}
    <Rules game={rules} {options} {rulebook} />
  {:catch}
    <p>{common.offline}</p>
  {/await}
</Dialog>
