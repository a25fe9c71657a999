<!-- @component Stands in for a page until the server has said who this is. -->
<script lang="ts">
  import { account } from '../app/account.svelte';
  import { explain } from '../app/toast.svelte';
  import { common } from '../texts/common';
  import Page from '../ui/Page.svelte';

  let { title }: { title: string } = $props();
</script>

<Page {title}>
  {#if account.fault}
    <p class="card" role="alert">{explain(account.fault)}</p>
    <button class="button" onclick={() => account.refresh()}>{common.retry}</button>
  {:else}
    <p>{common.loading}</p>
  {/if}
</Page>
