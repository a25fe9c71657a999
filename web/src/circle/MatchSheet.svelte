<script lang="ts">
  import { openGame } from '../games';
  import { api } from '../protocol/api';
  import type { CircleMatch } from '../protocol/types';
  import ScoreSheet from '../sheet/ScoreSheet.svelte';
  import Loading from '../ui/Loading.svelte';
  import Page from '../ui/Page.svelte';
  import { t } from './texts';

  let { id, match }: { id: string; match: string } = $props();

  async function load() {
    const found = await api<CircleMatch>('GET', `/circles/${id}/matches/${match}`);
    await openGame(found.settings.rules);
    return found;
  }
</script>

<Loading title={t.totals} {load}>
  {#snippet children({ sheet, settings })}
    <Page title={t.totals} up="/circle/{id}#totals" wide>
      <ScoreSheet {sheet} {settings} replays replaysAt="/circle/{id}" />
    </Page>
  {/snippet}
</Loading>
