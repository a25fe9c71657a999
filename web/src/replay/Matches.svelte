<!-- @component `/matches`, or with an id one match's sheet. -->
<script lang="ts">
  import { openGame } from '../games';
  import { api } from '../protocol/api';
  import type { ListedMatch } from '../protocol/types';
  import ScoreSheet from '../sheet/ScoreSheet.svelte';
  import Loading from '../ui/Loading.svelte';
  import Page from '../ui/Page.svelte';
  import Downloads from './Downloads.svelte';
  import MatchList from './MatchList.svelte';
  import { t } from './texts';
  import UnlessSecret from './UnlessSecret.svelte';

  let { at }: { at: string[] } = $props();

  async function load() {
    const match = await api<ListedMatch>('GET', `/matches/${at[0]}`);
    await openGame(match.settings.rules);
    return match;
  }
</script>

{#if at[0]}
  <Loading title={t.matches} {load}>
    {#snippet children({ sheet, settings, finished })}
      <Page title={t.matches} up="/matches" wide>
        <ScoreSheet {sheet} {settings} replays puzzles={finished} />
        <UnlessSecret match={sheet.match}>
          <Downloads
            of="/matches/{sheet.match}"
            files={{ 'records.jsonl': t.records, 'scores.csv': t.scores }}
          />
        </UnlessSecret>
      </Page>
    {/snippet}
  </Loading>
{:else}
  <MatchList />
{/if}
