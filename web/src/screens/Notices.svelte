<!-- @component What the home screen has to tell: a ban, or the operator's running events. -->
<script lang="ts">
  import { account } from '../app/account.svelte';
  import { today } from '../app/today.svelte';
  import { eventText, eventTitle } from '../texts/events';
  import { refusalText } from '../texts/refusals';
  import Icon from '../ui/Icon.svelte';

  const SHOWN = 2;

  const events = $derived(today.relevant(today.view?.events));
  const announcementsFirst = $derived([
    ...events.filter(({ plan }) => plan.kind === 'announcement'),
    ...events.filter(({ plan }) => plan.kind !== 'announcement'),
  ]);
</script>

{#if account.me?.banned}
  <a class="tip row" href="/about">
    <Icon name="warning" /><span class="grow">{refusalText('banned')}</span><Icon name="forward" />
  </a>
{:else}
  {#each announcementsFirst.slice(0, SHOWN) as { id, plan } (id)}
    <a class="tip row" href="/rewards/events">
      <Icon name="horn" />
      <span class="grow words"><b>{eventTitle(plan)}</b> {eventText(plan)}</span>
      <Icon name="forward" />
    </a>
  {/each}
{/if}

<style>
  a {
    max-width: none;
    min-height: 44px;
    box-shadow: none;
    font-size: 0.9em;
    text-decoration: none;
  }

  .words {
    max-height: 2.6em;
    overflow: hidden;
  }
</style>
