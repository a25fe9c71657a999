<script lang="ts">
  import { openGame } from '../games';
  import { loadGames } from '../protocol/api';
  import { lastGame } from '../screens/choices';
  import GameChoice from '../screens/GameChoice.svelte';
  import { pick } from '../texts/define';
  import Loading from '../ui/Loading.svelte';
  import Page from '../ui/Page.svelte';
  import TallyForm from './TallyForm.svelte';

  const title = $derived(pick(['算分器', 'Tally']));
  let chosen = $state('');

  async function load(id: string) {
    const games = await loadGames();
    const game = games.find((each) => each.id === id) ?? lastGame(games);
    await openGame(game.id);
    return game;
  }
</script>

<Loading {title} load={() => load(chosen)}>
  {#snippet children(game)}
    <Page {title} wide>
      {#key game}
        <TallyForm {game}><GameChoice game={game.id} onchange={(id) => (chosen = id)} /></TallyForm>
      {/key}
    </Page>
  {/snippet}
</Loading>
