<script lang="ts">
  import { tell } from '../app/toast.svelte';
  import { fullLookName } from '../looks/names';
  import type { Prize, ScheduledEvent } from '../protocol/types';
  import { eventTaskName } from '../rewards/goals';
  import { pick, texts } from '../texts/define';
  import { eventText, eventTitle } from '../texts/events';
  import Dialog from '../ui/Dialog.svelte';
  import { client, ConsoleTask } from './client.svelte';
  import EventForm from './EventForm.svelte';
  import Listing from './Listing.svelte';
  import { eventKindName, words } from './texts';
  import { shownTime } from './zoned';

  const t = texts({
    create: ['新建活动', 'New event'],
    none: ['还没有活动。', 'There are no events yet.'],
    running: ['进行中', 'On now'],
    coming: ['未开始', 'Coming'],
    finished: ['已结束', 'Ended'],
    cancelled: ['已取消', 'Cancelled'],
    paid: ['奖品已发', 'Prizes paid'],
    edit: ['修改', 'Edit'],
    cancel: ['取消活动', 'Cancel event'],
    cancelHelp: [
      '活动会从玩家那里消失，还没发的奖品不再发放。取消后不能恢复。',
      'Players no longer see it, and no more prizes are paid. This cannot be undone.',
    ],
    cancelNow: ['确定取消活动', 'Cancel it now'],
  });

  const task = new ConsoleTask();
  let listing: Listing<ScheduledEvent>;
  let editing = $state.raw<{ event?: ScheduledEvent }>();
  let cancelling = $state.raw<ScheduledEvent>();

  const prizeName = ({ cards, looks }: Prize) =>
    [...(cards ? [words.cards(cards)] : []), ...looks.map(fullLookName)].join(pick(['、', ', ']));

  async function cancel(event: ScheduledEvent) {
    await client.ask('DELETE', `/events/${event.id}`);
    cancelling = undefined;
    tell(t.cancelled);
    await listing.refresh();
  }
</script>

<button class="button primary" onclick={() => (editing = {})}>{t.create}</button>
<Listing bind:this={listing} path="/events" none={t.none}>
  {#snippet row(event: ScheduledEvent)}
    {const { id, plan, state: stage, paid } = $derived(event)}
    <div class="event">
      <p class={['note', stage]}>#{id} · {eventKindName[plan.kind]} · {paid ? t.paid : t[stage]}</p>
      <h2>{eventTitle(plan)}</h2>
      <p class="note">{shownTime(plan.starts_at, client.zone)} – {shownTime(plan.ends_at, client.zone)}</p>
      {#if eventText(plan)}<p>{eventText(plan)}</p>{/if}
      {#if plan.task}<p class="note">{eventTaskName(plan.task)} · {prizeName(plan.task.prize)}</p>{/if}
      {#each plan.race?.prizes ?? [] as prize, place (place)}
        <p class="note">{words.place(place + 1)} · {prizeName(prize)}</p>
      {/each}
      {#if stage === 'coming' || stage === 'running'}
        <div class="row">
          <button class="button small grow" onclick={() => (editing = { event })}>{t.edit}</button>
          <button class="button small danger grow" onclick={() => (cancelling = event)}>{t.cancel}</button>
        </div>
      {/if}
    </div>
  {/snippet}
</Listing>

{#if editing}
  <EventForm event={editing.event} onclose={() => ((editing = undefined), listing.refresh())} />
{:else if cancelling}
  {const event = $derived(cancelling)}
  <Dialog title={eventTitle(event.plan)} onclose={() => (cancelling = undefined)}>
    <p>{t.cancelHelp}</p>
    <button class="button danger" onclick={() => task.run(() => cancel(event))}>{t.cancelNow}</button>
  </Dialog>
{/if}

<style>
  .event {
    display: flex;
    flex-direction: column;
    gap: 3px;
    height: 100%;
  }

  .running {
    color: var(--good);
  }

  .row {
    margin-top: auto;
    padding-top: 6px;
  }
</style>
