<!-- @component The check-in, today's tasks, and the ways to every other page of rewards. -->
<script lang="ts">
  import { today } from '../app/today.svelte';
  import type { RewardsPage } from '../protocol/types';
  import { common } from '../texts/common';
  import { texts } from '../texts/define';
  import { when } from '../texts/times';
  import Tile from '../tiles/Tile.svelte';
  import Dot from '../ui/Dot.svelte';
  import Icon from '../ui/Icon.svelte';
  import CheckInCard from './CheckInCard.svelte';
  import { isDue } from './collecting.svelte';
  import Fetched from './Fetched.svelte';
  import GoalRow from './GoalRow.svelte';
  import { taskName } from './goals';
  import { pageName } from './texts';

  const t = texts({
    tasks: ['今日任务', 'Today’s tasks'],
    until: [(end: string) => `${end} 前领取`, (end: string) => `Collect by ${end}`],
  });

  const DOORS = [
    ['challenge', '7z'],
    ['events', '1p'],
    ['achievements', '6z'],
    ['looks', '1s'],
    ['ranking', '5p'],
    ['profile', '8s'],
  ] as const;
</script>

<Fetched title={common.rewards} path="/rewards" up="/">
  {#snippet children({ check_in, tasks, achievements, day_ends_at }: RewardsPage, refresh)}
    <div class="stack">
      <section class="card stack"><CheckInCard checkIn={check_in} ondone={refresh} /></section>
      {#if today.cards !== null}
        <a class="card row" href="/rewards/cards">
          <Icon name="card" /><span class="grow">{pageName.cards}</span><b>{today.cards}</b><Icon
            name="forward"
          />
        </a>
      {/if}
    </div>
    <div class="stack">
      <nav>
        {#each DOORS as [page, tile] (page)}
          <a class="card" href="/rewards/{page}">
            <span aria-hidden="true"><Tile {tile} /></span>
            {pageName[page]}
            {#if page === 'achievements' ? achievements.some(isDue) : page === 'events' && today.view?.events_due}
              <span class="corner"><Dot /></span>
            {/if}
          </a>
        {/each}
      </nav>
      <section class="card stack">
        <div class="row wrap">
          <h2 class="grow">{t.tasks}</h2>
          <span class="note">{t.until(when(day_ends_at))}</span>
        </div>
        {#each tasks as goal (goal.id)}
          <GoalRow {goal} name={taskName(goal.id)} path="/rewards/tasks/{goal.id}" ondone={refresh} />
        {/each}
      </section>
    </div>
  {/snippet}
</Fetched>

<style>
  b {
    color: var(--gold);
  }

  nav {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 8px;
    --tile: 30px;
  }

  nav a {
    position: relative;
    display: grid;
    gap: 6px;
    align-content: start;
    justify-items: center;
    padding: 10px 2px 8px;
    line-height: 1.2;
    text-align: center;
  }

  nav a:lang(en) {
    font-size: min(0.85em, 3.8vw);
  }

  .corner {
    position: absolute;
    top: 10px;
    right: 10px;
    display: flex;
  }
</style>
