<script lang="ts">
  import type { AchievementView, RewardsPage } from '../protocol/types';
  import { pick, texts } from '../texts/define';
  import { GAMES } from '../texts/games';
  import Icon from '../ui/Icon.svelte';
  import { isDue } from './collecting.svelte';
  import Fetched from './Fetched.svelte';
  import GoalRow from './GoalRow.svelte';
  import { achievementHelp, achievementName } from './goals';
  import { pageName } from './texts';

  const t = texts({
    due: ['可以领了', 'Ready to collect'],
    earned: ['已达成', 'Earned'],
    ahead: ['还没达成', 'Still to come'],
    rare: ['稀有', 'Rare'],
    replay: ['回放', 'Replay'],
  });

  const groupOf = (each: AchievementView) => (isDue(each) ? 'due' : each.collected ? 'earned' : 'ahead');

  const hasTexts = ({ game }: AchievementView) => !game || game in GAMES;

  const helpFor = ({ id, game, rare }: AchievementView) =>
    [game && pick(GAMES[game].shortName), achievementHelp(id), rare && `★\u00a0${t.rare}`]
      .filter(Boolean)
      .join(' · ');
</script>

<Fetched title={pageName.achievements} path="/rewards" wide={false}>
  {#snippet children({ achievements }: RewardsPage, refresh)}
    {#each ['due', 'earned', 'ahead'] as const as group (group)}
      {const members = $derived(achievements.filter((each) => hasTexts(each) && groupOf(each) === group))}
      {#if members.length}
        <section class="card stack">
          <h2>{t[group]} · {members.length}</h2>
          {#each members as goal (goal.id)}
            <GoalRow
              {goal}
              name={achievementName(goal.id)}
              help={helpFor(goal)}
              path="/rewards/achievements/{goal.id}"
              ondone={refresh}
            >
              {#if goal.replay}
                <a class="button small" href="/replay/{goal.replay.match}/{goal.replay.hand}">
                  <Icon name="play" />{t.replay}
                </a>
              {/if}
            </GoalRow>
          {/each}
        </section>
      {/if}
    {/each}
  {/snippet}
</Fetched>
