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

  label :global(input) {
    width: 100%;
    min-width: 0;
    min-height: 48px;
    padding: 0.4em 0.8em;
    border: 1px solid var(--rim);
    border-radius: 12px;
    background: #0a231b;
    color-scheme: dark;
  }
</style>
