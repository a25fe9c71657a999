<!-- @component What the home screen has to tell: a ban, or the operator's running events. -->
<script lang="ts">
  import { account } from '../app/account.svelte';
  import { today } from '../app/today.svelte';
  import { eventText, eventTitle } from '../texts/events';
  import { refusalText } from '../texts/refusals';
  import Icon from '../ui/Icon.svelte';

  const events = $derived(today.relevant(today.view?.events));
  const announcements = $derived(events.filter(({ plan }) => plan.kind === 'announcement'));
  const shown = $derived(announcements.length ? announcements.slice(0, 2) : events.slice(0, 1));
</script>

{#if account.me?.banned}
  <a class="tip row" href="/about">
    <Icon name="warning" /><span class="grow">{refusalText('banned')}</span><Icon name="forward" />
  </a>
{:else}
  {#each shown as { id, plan } (id)}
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
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow: hidden;
  }
</style>
