<!-- @component The title that a player wears, if any. -->
<script lang="ts">
  import type { Looks } from '../protocol/types';
  import { titleName } from './titles';

  let { looks }: { looks?: Looks | null } = $props();

  const name = $derived(titleName(looks?.title));
</script>

{#if name}<span class="title clip">{name}</span>{/if}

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
