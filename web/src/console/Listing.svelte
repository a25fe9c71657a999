<!-- @component One page of a list at a time, kept up to date. -->
<script lang="ts" generics="Row extends { id: string | number }">
  import type { Snippet } from 'svelte';
  import { common } from '../texts/common';
  import { texts } from '../texts/define';
  import { client, keepFresh, why } from './client.svelte';

  type Cursor = string | number;
  type Page = { rows: Row[]; before: Cursor | null };

  interface Props {
    path: string;
    filters?: Record<string, string>;
    /** What to say when there is no row. */
    none: string;
    /** One card for all rows, in place of a card each. */
    lines?: boolean;
    row: Snippet<[Row]>;
  }

  let { path, filters = {}, none, lines = false, row }: Props = $props();

  const t = texts({ newer: ['上一页', 'Newer'], older: ['下一页', 'Older'] });

  const filtering = $derived(new URLSearchParams(filters).toString());
  // The cursors that led to this page. Other filters start again from the first.
  let trail = $derived.by<Cursor[]>(() => (void filtering, []));
  const address = $derived(`${path}?${filtering}${trail.length ? `&before=${trail[trail.length - 1]}` : ''}`);
  let shown = $state.raw<Page & { address: string }>();
  let fault = $state.raw<unknown>();
  let requests = 0;

  export async function refresh(): Promise<void> {
    const [asked, request] = [address, ++requests];
    try {
      const page = await client.ask<Page>('GET', asked);
      if (request === requests) [shown, fault] = [{ ...page, address: asked }, undefined];
    } catch (error) {
      if (request === requests) fault = error;
    }
  }

  function turnTo(cursors: Cursor[]) {
    trail = cursors;
    scrollTo(0, 0);
  }

  $effect(() => keepFresh(refresh));
</script>

{#if fault}<p class="card error" role="alert">{why(fault)}</p>{/if}
{#if !shown}
  {#if !fault}<p>{common.loading}</p>{/if}
{:else if shown.rows.length}
  <ul class={{ lines, card: lines }} aria-busy={shown.address !== address}>
    {#each shown.rows as each (each.id)}<li class={{ card: !lines }}>{@render row(each)}</li>{/each}
  </ul>
{:else}
  <p class="card">{none}</p>
{/if}
{#if trail.length || shown?.before}
  {const next = $derived(shown?.address === address ? shown.before : null)}
  <div class="row">
    <button class="button grow" disabled={!trail.length} onclick={() => turnTo(trail.slice(0, -1))}>
      {t.newer}
    </button>
    <button class="button grow" disabled={!next} onclick={() => next && turnTo([...trail, next])}>
      {t.older}
    </button>
  </div>
{/if}

<style>
  ul:not(.lines) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(18em, 100%), 1fr));
    gap: 10px;
    padding: 0;
  }

  ul {
    list-style: none;
  }

  .lines {
    padding-block: 4px;
  }

  .lines li {
    padding-block: 8px;
  }

  .lines li + li {
    border-top: 1px solid var(--line);
  }
</style>
