<!-- @component The pages of a list so far, and a button for the next. -->
<script lang="ts" generics="Answer">
  import type { Snippet } from 'svelte';
  import { explain } from '../app/toast.svelte';
  import { api } from '../protocol/api';
  import { common } from '../texts/common';
  import { pick } from '../texts/define';

  interface Props {
    path: string;
    /** The path of the page after this one, if there is any. */
    next: (page: Answer) => string | null;
    children: Snippet<[pages: Answer[]]>;
  }

  let { path, next, children }: Props = $props();

  let pages = $state.raw<Answer[]>([]);
  let busy = $state(false);
  let fault = $state.raw<unknown>();
  const wanted = $derived(pages.length ? next(pages[pages.length - 1]) : path);

  async function load() {
    if (!wanted) return;
    [busy, fault] = [true, undefined];
    try {
      pages = [...pages, await api<Answer>('GET', wanted)];
    } catch (error) {
      fault = error;
    }
    busy = false;
  }

  load();
</script>

{#if pages.length}{@render children(pages)}{/if}
{#if fault}<p class="error" role="alert">{explain(fault)}</p>{/if}
{#if wanted}
  <button class="button" disabled={busy} onclick={load}>
    {busy ? common.loading : fault ? common.retry : pick(['看更多', 'Show more'])}
  </button>
{/if}
