<!-- @component Shows something once it has loaded, or why it did not. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import { explain } from '../app/toast.svelte';
  import { Refusal } from '../protocol/api';
  import { common } from '../texts/common';
  import Page from './Page.svelte';

  interface Props {
    title: string;
    load: () => Promise<Value>;
    children: Snippet<[Value]>;
    /** A further way on from a refusal, by its code. */
    remedy?: Snippet<[string]>;
  }

  let { title, load, children, remedy }: Props = $props();

  let loading = $derived(load());

  /** A browser does not fetch a part of the client again once that has failed, until the page is reloaded. */
  function retry(error: unknown) {
    if (error instanceof Refusal) loading = load();
    else location.reload();
  }
</script>

{#await loading}
  <Page {title}><p>{common.loading}</p></Page>
{:then value}
  {@render children(value)}
{:catch error}
  <Page {title}>
    <p class="card" role="alert">{error instanceof Refusal ? explain(error) : common.offline}</p>
    {#if error instanceof Refusal}{@render remedy?.(error.code)}{/if}
    <a class="button primary" href="/">{common.home}</a>
    <button class="button" onclick={() => retry(error)}>{common.retry}</button>
  </Page>
{/await}
