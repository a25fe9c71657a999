<script lang="ts">
  import { account } from '../app/account.svelte';
  import type { EventView } from '../protocol/types';
  import { pick, texts } from '../texts/define';
  import { eventText, eventTitle } from '../texts/events';
  import { GAMES } from '../texts/games';
  import { period } from '../texts/times';
  import Dialog from '../ui/Dialog.svelte';
  import GoalRow from './GoalRow.svelte';
  import { eventTaskName } from './goals';
  import PrizeLine from './PrizeLine.svelte';
  import Standings from './Standings.svelte';

  interface Props {
    event: EventView;
    /** Without it, the event is only shown: a newcomer can neither collect nor see a ranking. */
    ondone?: () => Promise<void>;
  }

  let { event, ondone }: Props = $props();

  const t = texts({
    announcement: ['公告', 'Announcement'],
    free_rooms: ['免房卡', 'Free rooms'],
    race: ['积分赛', 'Points race'],
    task: ['限时任务', 'Special task'],
    running: ['进行中', 'On now'],
    coming: ['即将开始', 'Coming'],
    finished: ['已结束', 'Ended'],
    cancelled: ['已取消', 'Cancelled'],
    free: ['这段时间开房间不用房卡。', 'Rooms cost no cards during this time.'],
    everyGame: ['所有玩法', 'Any game'],
    withFriends: ['要有别的真人同桌', 'with at least one other person'],
    raceHelp: [
      '只算没有电脑的牌桌，结束后奖品自动发放。',
      'Only tables with no bots count. Prizes are paid automatically at the end.',
    ],
    place: [(n: number) => `第 ${n} 名`, (n: number) => `No. ${n}`],
    won: [
      (n: number) => `恭喜，你得了第 ${n} 名，奖品已发放。`,
      (n: number) => `Well played! You won the prize for place ${n}.`,
    ],
    ranking: ['看排名', 'Ranking'],
  });

  const { id, plan, state: stage, task, won_place } = $derived(event);
  const gameName = (game: string | null) => (game ? pick(GAMES[game].name) : t.everyGame);
  let showsRanking = $state(false);
</script>

<article class="card stack">
  <div>
    <p class={['kind', stage]}>{t[plan.kind]} · {t[stage]}</p>
    <h2>{eventTitle(plan)}</h2>
    <p class="note">{period(plan.starts_at, plan.ends_at)}</p>
  </div>
  {#if eventText(plan)}<p>{eventText(plan)}</p>{/if}
  {#if plan.kind === 'free_rooms'}<p class="note">{t.free}</p>{/if}
  {#if plan.task && task && ondone}
    <GoalRow
      goal={task}
      name={eventTaskName(plan.task)}
      help={gameName(plan.task.game) + (plan.task.with_friends ? ` · ${t.withFriends}` : '')}
      path="/events/{id}/collect"
      {ondone}
    />
  {:else if plan.race}
    <p class="note">{gameName(plan.race.game)} · {t.raceHelp}</p>
    <ol>
      {#each plan.race.prizes as prize, place (place)}
        {#if prize.looks.length || account.me?.cards !== null}<li class="row">
            <span>{t.place(place + 1)}</span><PrizeLine {prize} />
          </li>{/if}
      {/each}
    </ol>
    {#if won_place}<p class="running">{t.won(won_place)}</p>{/if}
    {#if ondone && (stage === 'running' || stage === 'finished')}
      <button class="button" onclick={() => (showsRanking = true)}>{t.ranking}</button>
    {/if}
  {/if}
</article>

{#if showsRanking}
  <Dialog title={eventTitle(plan)} onclose={() => (showsRanking = false)}>
    <Standings path="/events/{id}/ranking" />
  </Dialog>
{/if}

<style>
  .kind {
    color: var(--muted);
    font-size: 0.85em;
  }

  .running {
    color: var(--good);
  }

  ol {
    display: grid;
    gap: 4px;
    padding: 0;
  }

  li span {
    flex: none;
    min-width: 3.6em;
  }
</style>
