<!-- @component A page drawn from one route's answer, which it asks for again after a change or a long absence. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import { explain, tell } from '../app/toast.svelte';
  import { api } from '../protocol/api';
  import Loading from '../ui/Loading.svelte';
  import Page from '../ui/Page.svelte';

  interface Props {
    title: string;
    path: string;
    up?: string;
    wide?: boolean;
    children: Snippet<[value: Value, refresh: () => Promise<void>]>;
  }

  let { title, path, up = '/rewards', wide = true, children: content }: Props = $props();

  let newer = $state.raw<Value>();

  async function refresh() {
    try {
      newer = await api<Value>('GET', path);
    } catch (error) {
      // What is on screen stays, but may be out of date.
      tell(explain(error));
    }
  }
</script>

<svelte:document onvisibilitychange={() => document.hidden || refresh()} />

<Loading {title} load={() => api<Value>('GET', path)}>
  {#snippet children(first)}
    <Page {title} {up} {wide}>{@render content(newer ?? first, refresh)}</Page>
  {/snippet}
</Loading>
