<script lang="ts">
  import type { Settings } from '../protocol/types';
  import { common } from '../texts/common';
  import { describe, gameName } from '../texts/games';
  import RulesDialog from './RulesDialog.svelte';

  let { settings }: { settings: Settings } = $props();

  let open = $state(false);
</script>

<div class="row">
  <div class="grow">
    <h2>{gameName(settings.rules)}</h2>
    <p class="note">{describe(settings)}</p>
  </div>
  <button class="button small" onclick={() => (open = true)}>{common.rules}</button>
</div>

{#if open}<RulesDialog {settings} onclose={() => (open = false)} />{/if}
