<script lang="ts">
  import type { PlayerProfile, RankingQuery } from '../protocol/types';
  import { favouriteGame } from '../screens/choices';
  import GameChoice from '../screens/GameChoice.svelte';
  import { texts } from '../texts/define';
  import Choice from '../ui/Choice.svelte';
  import Fetched from './Fetched.svelte';
  import ListedSwitch from './ListedSwitch.svelte';
  import Standings from './Standings.svelte';
  import { pageName } from './texts';

  const t = texts({
    week: ['哪一周', 'Week'],
    current: ['本周', 'This week'],
    previous: ['上周', 'Last week'],
    help: [
      '只算没有电脑的牌桌，每周一重新开始。',
      'Only tables with no bots count. It starts afresh each Monday.',
    ],
  });

  let game = $state(favouriteGame());
  let period = $state<RankingQuery['period']>('current');
</script>

<Fetched title={pageName.ranking} path="/me/profile">
  {#snippet children(profile: PlayerProfile, refresh)}
    <div class="card stack">
      <GameChoice {game} onchange={(id) => (game = id)} />
      <Choice
        name={t.week}
        values={['current', 'previous'] as const}
        bind:value={period}
        label={(each) => t[each]}
        help={t.help}
      />
      <ListedSwitch {profile} ondone={refresh} />
    </div>
    <section class="card stack">
      {#key profile.listed}<Standings path="/leaderboards/{game}" {period} />{/key}
    </section>
  {/snippet}
</Fetched>
