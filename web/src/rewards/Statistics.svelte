<script lang="ts">
  import { account } from '../app/account.svelte';
  import Named from '../looks/Named.svelte';
  import type { Career, PlayerProfile } from '../protocol/types';
  import { favouriteGame } from '../screens/choices';
  import GameChoice from '../screens/GameChoice.svelte';
  import { signed, texts } from '../texts/define';
  import Avatar from '../ui/Avatar.svelte';
  import Choice from '../ui/Choice.svelte';
  import Fetched from './Fetched.svelte';
  import { pageName } from './texts';
  import Trend from './Trend.svelte';

  const t = texts({
    company: ['和谁打', 'Against'],
    people: ['和牌友', 'People'],
    bots: ['和电脑', 'Bots only'],
    none: ['这里还没有打完的局。', 'No finished hands here yet.'],
    points: ['总积分', 'Points'],
    hands: ['局数', 'Hands'],
    best: ['单局最高', 'Best hand'],
    wins: ['胡牌率', 'Won'],
    selfDraws: ['自摸率', 'Self-drawn'],
    fed: ['点炮率', 'Dealt in'],
    matches: ['打完场数', 'Matches'],
    firsts: ['得第一', 'First places'],
    won: ['胡牌局数', 'Wins'],
  });

  let game = $state(favouriteGame());
  let chosen = $state<boolean>();

  function figures({ hands, wins, self_draws, fed, points, best_hand, matches, firsts }: Career) {
    const share = (count: number) => `${Math.round((100 * count) / hands)}%`;
    return [
      [t.points, signed(points)],
      [t.hands, hands],
      [t.best, signed(best_hand)],
      [t.wins, share(wins)],
      [t.selfDraws, share(self_draws)],
      [t.fed, share(fed)],
      [t.won, wins],
      [t.matches, matches],
      [t.firsts, firsts],
    ];
  }
</script>

<Fetched title={pageName.profile} path="/me/profile">
  {#snippet children({ careers }: PlayerProfile)}
    {const played = $derived(careers.filter((each) => each.game === game && each.hands))}
    {const solo = $derived(chosen ?? (played.length === 1 && played[0].solo))}
    {const career = $derived(played.find((each) => each.solo === solo))}
    <div class="card stack">
      <h2 class="row"><Avatar profile={account.profile} /><Named profile={account.profile} /></h2>
      <GameChoice {game} onchange={(id) => (game = id)} />
      <Choice
        name={t.company}
        values={[false, true]}
        value={solo}
        label={(each) => (each ? t.bots : t.people)}
        onchange={(each) => (chosen = each)}
      />
    </div>
    <section class="card stack">
      {#if career}
        <dl>
          {#each figures(career) as [name, value] (name)}<div>
              <dt class="note">{name}</dt>
              <dd>{value}</dd>
            </div>{/each}
        </dl>
        {#if career.trend.length}<Trend matches={career.trend} />{/if}
      {:else}
        <p>{t.none}</p>
      {/if}
    </section>
  {/snippet}
</Fetched>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 10px 4px;
    margin: 0;
    line-height: 1.25;
    text-align: center;
  }

  dd {
    margin: 0;
    font-size: 1.3em;
    font-weight: 700;
  }
</style>
