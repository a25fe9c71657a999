<!-- @component The daily challenge of one game: the way in, and its ranking. -->
<script lang="ts">
  import { go } from '../app/router.svelte';
  import { takeSeat } from '../app/seat.svelte';
  import { Task } from '../app/toast.svelte';
  import type { Challenges, RankingQuery } from '../protocol/types';
  import { favouriteGame } from '../screens/choices';
  import GameChoice from '../screens/GameChoice.svelte';
  import { signed, texts } from '../texts/define';
  import { refusalText } from '../texts/refusals';
  import { when } from '../texts/times';
  import Choice from '../ui/Choice.svelte';
  import Fetched from './Fetched.svelte';
  import PrizeLine from './PrizeLine.svelte';
  import Standings from './Standings.svelte';
  import { pageName } from './texts';

  /** `asked` is the game in the address. */
  let { asked }: { asked?: string } = $props();

  const t = texts({
    about: [
      '今天人人打同样的四局牌，对手是同样的电脑，比的是牌技。',
      'Today everyone plays the same four deals against the same bots, so skill shows through the luck.',
    ],
    once: [
      '免费参加，每种玩法一天一次，不限时。中途放弃，今天就不能再打了。',
      'Free, and one try a day at each game, with no clock. Giving up uses the try.',
    ],
    prize: ['打完四局奖励', 'Finish all four and get'],
    open: ['开始挑战', 'Start the challenge'],
    playing: ['继续挑战', 'Go on with the challenge'],
    finished: [
      (points: string) => `今天的成绩：${points} 分`,
      (points: string) => `Today you scored ${points}`,
    ],
    rank: [
      (rank: number, of: number) => `${of} 人中第 ${rank} 名`,
      (rank: number, of: number) => `Ranked ${rank} of ${of}`,
    ],
    givenUp: ['今天的挑战已放弃。', 'You gave up today’s try.'],
    replays: ['看回放', 'Replays'],
    next: [(time: string) => `${time} 换新牌。`, (time: string) => `New deals come on ${time}.`],
    ranking: ['排名', 'Ranking'],
    current: ['今天', 'Today'],
    previous: ['昨天', 'Yesterday'],
  });

  const task = new Task();
  let game = $derived(favouriteGame(asked));
  let period = $state<RankingQuery['period']>('current');

  async function start(refresh: () => Promise<void>) {
    try {
      const room = await takeSeat(`/challenges/${game}`);
      if (room) go(`/r/${room.code}`);
    } catch (error) {
      await refresh();
      throw error;
    }
  }
</script>

<Fetched title={pageName.challenge} path="/challenges">
  {#snippet children({ games, prize, day, day_ends_at }: Challenges, refresh)}
    {const { state, points, rank, players, match } = $derived(
      games.find((each) => each.game === game) ?? games[0],
    )}
    <section class="card stack">
      <p>{t.about}</p>
      <GameChoice {game} onchange={(id) => (game = id)} />
      {#if state === 'open' || state === 'playing'}
        {#if prize.cards}<div class="row note">{t.prize}<PrizeLine {prize} /></div>{/if}
        <button class="button primary" disabled={task.busy} onclick={() => task.run(() => start(refresh))}>
          {t[state]}
        </button>
        <p class="note">{t.once}</p>
      {:else}
        <div class="row">
          <div class="grow">
            <h2>{state === 'finished' ? t.finished(signed(points ?? 0)) : t.givenUp}</h2>
            {#if rank}<p>{t.rank(rank, players)}</p>{/if}
          </div>
          {#if match}<a class="button" href="/matches/{match}">{t.replays}</a>{/if}
        </div>
        <p class="note">{t.next(when(day_ends_at))} {match ? refusalText('still_secret') : ''}</p>
      {/if}
    </section>
    <section class="card stack">
      <Choice
        name={t.ranking}
        values={['current', 'previous'] as const}
        bind:value={period}
        label={(each) => t[each]}
      />
      {#key day}<Standings path="/challenges/{game}/ranking" {period} />{/key}
    </section>
  {/snippet}
</Fetched>

<style>
  h2 {
    color: var(--gold);
  }
</style>
