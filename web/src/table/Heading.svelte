<!-- @component Two lines in the bar of a table that is not live. -->
<script lang="ts">
  let { title, subtitle, spoken = false }: { title: string; subtitle: string; spoken?: boolean } = $props();
</script>

<div>
  <h1 class="clip">{title}</h1>
  <p class="said clip" aria-live={spoken ? 'polite' : 'off'}>{subtitle}</p>
</div>

<style>
  div {
    flex: 1;
    min-width: 0;
    font-size: calc(var(--unit) * 14 / var(--text-zoom));
    line-height: 1.3;
  }

  h1 {
    font-size: 1em;
    font-weight: 400;
  }

  .said {
    color: var(--gold);
  }
</style>
