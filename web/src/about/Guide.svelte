<!-- @component The players' guide, on one page. -->
<script lang="ts">
  import { common } from '../texts/common';
  import { pick } from '../texts/define';
  import Page from '../ui/Page.svelte';
  import { GUIDE } from './guide';
</script>

<Page title={common.guide} wide>
  {#each GUIDE as { title, steps }, place (place)}
    <section class="card stack">
      <h2>{place + 1}. {pick(title)}</h2>
      {#each steps as step (step)}<p>{pick(step)}</p>{/each}
    </section>
  {/each}
  <div class="row wrap">
    <a class="button grow" href="/rules">{common.rules}</a>
    <a class="button primary grow" href="/">{pick(['去练一局', 'Try a practice hand'])}</a>
  </div>
</Page>

<style>
  section {
    gap: 8px;
    font-size: 1.06em;
  }

  h2 {
    color: var(--gold);
  }
</style>
