<!-- @component `/rewards` and the pages under it. A newcomer is asked for a name first. -->
<script lang="ts">
  import AccountUnknown from '../account/AccountUnknown.svelte';
  import { account } from '../app/account.svelte';
  import { Task } from '../app/toast.svelte';
  import { today } from '../app/today.svelte';
  import { common } from '../texts/common';
  import { texts } from '../texts/define';
  import NameField from '../ui/NameField.svelte';
  import Page from '../ui/Page.svelte';
  import Achievements from './Achievements.svelte';
  import Challenge from './Challenge.svelte';
  import Daily from './Daily.svelte';
  import EventCard from './EventCard.svelte';
  import Events from './Events.svelte';
  import Leaderboards from './Leaderboards.svelte';
  import Ledger from './Ledger.svelte';
  import Statistics from './Statistics.svelte';
  import Unwrapped from './Unwrapped.svelte';
  import Wardrobe from './Wardrobe.svelte';

  let { at }: { at: string[] } = $props();

  const t = texts({
    invite: [
      '起个名字，就能签到、做任务、参加每日挑战。',
      'Choose a name to check in, do tasks and take the daily challenge.',
    ],
    enter: ['进去看看', 'Continue'],
  });

  const pages = new Map(
    Object.entries({
      events: Events,
      achievements: Achievements,
      looks: Wardrobe,
      ranking: Leaderboards,
      profile: Statistics,
      cards: Ledger,
    }),
  );

  const task = new Task();
  const isHidden = $derived(at[0] === 'cards' && today.cards === null);
  const Shown = $derived((!isHidden && pages.get(at[0])) || Daily);

  today.refresh();
</script>

{#if account.me}
  {#if at[0] === 'challenge'}<Challenge asked={at[1]} />{:else}<Shown />{/if}
  <Unwrapped />
{:else if account.me === null}
  <Page title={common.rewards}>
    {#each today.relevant(today.view?.events) as event (event.id)}<EventCard {event} />{/each}
    <form
      class="card stack"
      onsubmit={(event) => (
        event.preventDefault(),
        task.run(() => account.ensure().then(() => today.refresh()))
      )}
    >
      <p>{t.invite}</p>
      <NameField />
      <button class="button primary">{t.enter}</button>
    </form>
  </Page>
{:else}
  <AccountUnknown title={common.rewards} />
{/if}
