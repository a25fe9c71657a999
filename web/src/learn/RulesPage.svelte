<script lang="ts">
  import { go } from '../app/router.svelte';
  import { loadRulebook } from '../games';
  import { loadGames } from '../protocol/api';
  import type { Settings } from '../protocol/types';
  import { lastGame, lastSettings } from '../screens/choices';
  import GameCards from '../screens/GameCards.svelte';
  import RuleOptions from '../screens/RuleOptions.svelte';
  import SeatsChoice from '../screens/SeatsChoice.svelte';
  import { common } from '../texts/common';
  import { pick } from '../texts/define';
  import Loading from '../ui/Loading.svelte';
  import Page from '../ui/Page.svelte';
  import Rules from './Rules.svelte';

  let { at }: { at: string[] } = $props();

  let options = $state<Settings['options']>({});

  async function load() {
    const games = await loadGames();
    const game = games.find(({ id }) => id === at[0]) ?? lastGame(games);
    options = lastSettings(game).options;
    return { game, rulebook: await loadRulebook(game.id) };
  }
</script>

<Loading title={common.rules} {load}>
  {#snippet children({ game, rulebook })}
    <Page title={common.rules}>
      <div class="card stack">
        <GameCards game={game.id} onchange={(id) => go(`/rules/${id}`, { replace: true })} />
        <a class="button primary" href="/learn/{game.id}">
          {pick(['没打过？学打麻将', 'Never played? Take the lessons'])}
        </a>
        <SeatsChoice {game} bind:options />
        <RuleOptions {game} bind:options />
      </div>
      <div class="card stack"><Rules game={game.id} {options} {rulebook} /></div>
    </Page>
  {/snippet}
</Loading>
