<!-- @component Shows something once it has loaded, or why it did not. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import { explain } from '../app/toast.svelte';
  import { common } from '../texts/common';
  import Page from './Page.svelte';

  let { title, load, children }: { title: string; load: () => Promise<Value>; children: Snippet<[Value]> } =
    $props();

  let loading = $derived(load());
</script>

{#await loading}
  <Page {title}><p>{common.loading}</p></Page>
{:then value}
  {@render children(value)}
{:catch error}
  <Page {title}>
    <p class="card" role="alert">{explain(error)}</p>
    <a class="button primary" href="/">{common.home}</a>
    <button class="button" onclick={() => (loading = load())}>{common.retry}</button>
  </Page>
{/await}
