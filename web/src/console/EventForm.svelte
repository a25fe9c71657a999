<script lang="ts">
  import { untrack } from 'svelte';
  import { limitText } from '../app/text';
  import { tell } from '../app/toast.svelte';
  import { newKey } from '../protocol/api';
  import type { EventPlan, ScheduledEvent } from '../protocol/types';
  import { texts } from '../texts/define';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { client, ConsoleTask } from './client.svelte';
  import { draftOf, newPlan, planOf } from './draft';
  import EventTerms from './EventTerms.svelte';
  import Field from './Field.svelte';
  import { eventKindName, zoneNote } from './texts';

  let { event, onclose }: { event?: ScheduledEvent; onclose: () => void } = $props();

  const t = texts({
    create: ['新建活动', 'New event'],
    edit: ['修改活动', 'Edit event'],
    kind: ['类型', 'Kind'],
    announcement: ['这段时间里，玩家在首页能看到它。', 'Players see it on the home screen during this time.'],
    free_rooms: ['这段时间开房间不用房卡。', 'Rooms cost no cards during this time.'],
    race: [
      '按得分排名，只算没有电脑的牌桌，结束后自动发奖。',
      'It ranks points won at tables with no bots. Prizes are paid at the end.',
    ],
    task: [
      '这段时间里达成目标的人都能领奖。',
      'Everyone who reaches the goal in time can collect the prize.',
    ],
    title: ['标题', 'Title'],
    text: ['说明（可不填）', 'Text (optional)'],
    english: ['英文版（可不填）', 'English version (optional)'],
    titleEn: ['英文标题', 'English title'],
    textEn: ['英文说明', 'English text'],
    starts: ['开始', 'Starts'],
    ends: ['结束', 'Ends'],
    badEnd: ['结束时间要晚于现在，也要晚于开始时间。', 'The end must be after the start, and in the future.'],
    tooLong: ['一个活动最长 366 天。', 'An event lasts at most 366 days.'],
    noPrize: ['每份奖品至少要有房卡或装扮。', 'Each prize needs cards or a look.'],
    save: ['保存', 'Save'],
    saved: ['已保存', 'Saved'],
  });

  const key = newKey();
  const task = new ConsoleTask();
  const earlier = untrack(() => event?.plan ?? newPlan(client.now));
  const isCounting = untrack(() => event?.state === 'running' && !!(earlier.race ?? earlier.task));
  let draft = $state(draftOf(earlier, client.zone, !!client.session?.cards_enabled));

  function objection({ starts_at, ends_at, race, task }: EventPlan): string | undefined {
    if (ends_at <= Math.max(starts_at, client.now)) return t.badEnd;
    if (ends_at - starts_at > 366 * 86_400_000) return t.tooLong;
    const prizes = race?.prizes ?? (task ? [task.prize] : []);
    if (prizes.some(({ cards, looks }) => !cards && !looks.length)) return t.noPrize;
  }

  async function save() {
    const plan = planOf(draft, earlier, client.zone);
    const fault = objection(plan);
    if (fault) return tell(fault);
    await (event ? client.ask('PUT', `/events/${event.id}`, plan) : client.ask('POST', '/events', plan, key));
    onclose();
    tell(t.saved);
  }
</script>

<Dialog title={event ? t.edit : t.create} {onclose}>
  <form class="stack" onsubmit={task.onsubmit(save)}>
    {#if !event}
      <Choice
        name={t.kind}
        values={['announcement', 'free_rooms', 'race', 'task'] as const}
        label={(kind) => eventKindName[kind]}
        help={t[draft.kind]}
        bind:value={draft.kind}
      />
    {/if}
    <Field name={t.title}>
      <input type="text" required {@attach limitText(40)} bind:value={draft.title} />
    </Field>
    <Field name={t.text}>
      <textarea rows="2" {@attach limitText(300)} bind:value={draft.text}></textarea>
    </Field>
    <details open={!!(earlier.title_en || earlier.text_en)}>
      <summary>{t.english}</summary>
      <div class="stack">
        <Field name={t.titleEn}>
          <input type="text" {@attach limitText(40)} bind:value={draft.title_en} />
        </Field>
        <Field name={t.textEn}>
          <textarea rows="2" {@attach limitText(300)} bind:value={draft.text_en}></textarea>
        </Field>
      </div>
    </details>
    <div class="row wrap">
      {#each ['starts', 'ends'] as const as end (end)}
        <Field name={t[end]}>
          <input
            type="datetime-local"
            required
            min="2020-01-01T00:00"
            max="2099-12-30T23:59"
            disabled={end === 'starts' && isCounting}
            bind:value={draft[end]}
          />
        </Field>
      {/each}
    </div>
    <p class="note">{zoneNote(client.zone)}</p>
    {#if draft.kind === 'race' || draft.kind === 'task'}<EventTerms bind:draft {isCounting} />{/if}
    <button class="button primary">{t.save}</button>
  </form>
</Dialog>

<style>
  summary {
    padding-block: 6px;
    color: var(--muted);
    cursor: pointer;
  }

  form :global(:is(input, select):disabled) {
    color: var(--muted);
    border-color: var(--line);
  }
</style>
