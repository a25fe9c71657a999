<script lang="ts">
  import { prefs } from '../app/prefs.svelte';
  import { botLevel } from '../texts/common';
  import Choice from './Choice.svelte';

  let { name }: { name: string } = $props();
</script>

<Choice {name} values={['casual', 'steady', 'expert'] as const} bind:value={prefs.bots} label={botLevel} />
