<script lang="ts">
  import { reloadForUpgrade } from '../app/upgrade';
  import type { Settings } from '../protocol/types';
  import { common } from '../texts/common';
  import { pick } from '../texts/define';
  import { GAMES } from '../texts/games';
  import Dialog from '../ui/Dialog.svelte';

  let { settings, onclose }: { settings: Settings; onclose: () => void } = $props();

  const loading = import('../learn/Rules.svelte');
  loading.catch(reloadForUpgrade).catch(() => undefined);
</script>

<Dialog title={pick(GAMES[settings.rules].name)} {onclose}>
  {#await loading}
    <p>{common.loading}</p>
  {:then { default: Rules }}
    <Rules game={settings.rules} options={settings.options} />
  {:catch}
    <p>{common.offline}</p>
  {/await}
</Dialog>
