<script lang="ts">
  import { loadGames } from '../protocol/api';
  import { lastGame } from '../screens/choices';
  import GameChoice from '../screens/GameChoice.svelte';
  import { pick } from '../texts/define';
  import Loading from '../ui/Loading.svelte';
  import Page from '../ui/Page.svelte';
  import TallyForm from './TallyForm.svelte';

  const title = $derived(pick(['算分器', 'Tally']));
  let chosen = $state('');
</script>

<Loading {title} load={loadGames}>
  {#snippet children(games)}
    {const game = $derived(games.find(({ id }) => id === chosen) ?? lastGame(games))}
    <Page {title} wide>
      {#key game}
        <TallyForm {game}><GameChoice game={game.id} onchange={(id) => (chosen = id)} /></TallyForm>
      {/key}
    </Page>
  {/snippet}
</Loading>
