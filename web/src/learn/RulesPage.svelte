<script lang="ts">
  import { go } from '../app/router.svelte';
  import { loadGames } from '../protocol/api';
  import { lastGame, lastSettings } from '../screens/choices';
  import GameChoice from '../screens/GameChoice.svelte';
  import { common } from '../texts/common';
  import Loading from '../ui/Loading.svelte';
  import Page from '../ui/Page.svelte';
  import Rules from './Rules.svelte';

  let { at }: { at: string[] } = $props();
</script>

<Loading title={common.rules} load={loadGames}>
  {#snippet children(games)}
    {const game = $derived(games.find(({ id }) => id === at[0]) ?? lastGame(games))}
    <Page title={common.rules}>
      <div class="card">
        <GameChoice game={game.id} onchange={(id) => go(`/rules/${id}`, { replace: true })} />
      </div>
      <div class="card stack"><Rules game={game.id} options={lastSettings(game).options} /></div>
    </Page>
  {/snippet}
</Loading>
