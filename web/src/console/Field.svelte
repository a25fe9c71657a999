<!-- @component A label over its field, of any type. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { name, children }: { name: string; children: Snippet } = $props();
</script>

<label><span>{name}</span>{@render children()}</label>

<style>
  label {
    display: grid;
    flex: 1 1 13em;
    gap: 4px;
    min-width: 0;
  }

  span {
    font-weight: 600;
  }
</style>
