<!-- @component What those of these patterns and reasons mean that the game explains. -->
<script lang="ts">
  import { glossOf, termName } from '../texts/scores';

  let { ids }: { ids: string[] } = $props();

  const terms = $derived([...new Set(ids)].filter(glossOf));
</script>

{#if terms.length}
  <dl class="glossary">
    {#each terms as id (id)}
      <div>
        <dt>{termName(id)}</dt>
        <dd>{glossOf(id)}</dd>
      </div>
    {/each}
  </dl>
{/if}

<style>
  dl {
    display: grid;
    gap: 0.25em;
    margin: 0.5em 0;
    color: var(--muted);
    font-size: max(12px, 0.88em);
    line-height: 1.35;
  }

  dt,
  dd {
    display: inline;
    margin: 0;
  }

  dt {
    margin-right: 0.3em;
    color: var(--gold);
  }
</style>
