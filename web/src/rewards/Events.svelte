<script lang="ts">
  import { today } from '../app/today.svelte';
  import type { EventView } from '../protocol/types';
  import { pick } from '../texts/define';
  import EventCard from './EventCard.svelte';
  import Fetched from './Fetched.svelte';
  import { pageName } from './texts';

  const ORDER = ['running', 'coming', 'finished', 'cancelled'];
</script>

<Fetched title={pageName.events} path="/events" wide={false}>
  {#snippet children(events: EventView[], refresh)}
    {#each today
      .relevant(events)
      .sort((a, b) => ORDER.indexOf(a.state) - ORDER.indexOf(b.state)) as event (event.id)}
      <EventCard {event} ondone={refresh} />
    {:else}
      <p class="card">
        {pick(['现在没有活动，过几天再来看看。', 'Nothing is on just now. Look in again in a few days.'])}
      </p>
    {/each}
  {/snippet}
</Fetched>
