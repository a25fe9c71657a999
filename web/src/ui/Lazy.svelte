<!-- @component Fetches a part of the client that few players need, when one does. -->
<script lang="ts" generics="Part">
  import { onMount, type Snippet } from 'svelte';
  import { tell } from '../app/toast.svelte';
  import { loadPart } from '../app/upgrade';
  import { common } from '../texts/common';

  interface Props {
    load: () => Promise<{ default: Part }>;
    onfail?: () => void;
    children: Snippet<[Part]>;
  }

  let { load, onfail, children }: Props = $props();

  let part = $state.raw<Part>();

  onMount(() => {
    loadPart(load).then(
      (loaded) => (part = loaded.default),
      () => {
        tell(common.broken);
        onfail?.();
      },
    );
  });
</script>

{#if part}{@render children(part)}{/if}
