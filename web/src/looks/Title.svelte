<!-- @component The title that a player wears, if any. -->
<script lang="ts">
  import type { Looks } from '../protocol/types';

  let { looks }: { looks?: Looks | null } = $props();

  // Loaded only for someone who wears one, since every game adds titles and Home shows this.
  const id = $derived(looks?.title);
  const titles = $derived(id ? import('./titles').catch(() => null) : null);
</script>

{#await titles then loaded}
  {const name = $derived(loaded?.titleName(id))}
  {#if name}<span class="title clip">{name}</span>{/if}
{/await}

<style>
  .title {
    display: block;
    flex: 0 4 auto;
    width: fit-content;
    min-width: 2.5em;
    max-width: 100%;
    padding: 0 0.5em;
    border-radius: 0.35em;
    background: #f6e7b8;
    color: #6b2410;
    font-size: var(--title, 0.72em);
    font-weight: 700;
    line-height: 1.3;
  }
</style>
