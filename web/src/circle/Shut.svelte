<!-- @component Why a circle does not open. A member who has tapped an old link finds it among their own. -->
<script lang="ts">
  import { common } from '../texts/common';
  import { refusalText } from '../texts/refusals';
  import Page from '../ui/Page.svelte';
  import HomeCircles from './HomeCircles.svelte';
  import { t } from './texts';

  let { reason }: { reason: string } = $props();
</script>

<Page title={t.circle}>
  <p class="card" role="alert">{refusalText(reason)}</p>
  <HomeCircles onlyOwn />
  <a class="button" href="/">{common.home}</a>
</Page>
