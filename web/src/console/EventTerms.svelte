<!-- @component What a race or a task counts, and its prizes. -->
<script lang="ts">
  import type { TaskTerms } from '../protocol/types';
  import { common } from '../texts/common';
  import { pick, texts } from '../texts/define';
  import { GAMES } from '../texts/games';
  import Switch from '../ui/Switch.svelte';
  import type { Draft } from './draft';
  import Field from './Field.svelte';
  import PrizeFields from './PrizeFields.svelte';
  import { refusals, words } from './texts';

  interface Props {
    draft: Draft;
    /** It has started, so what it counts is settled. */
    isCounting: boolean;
  }

  let { draft = $bindable(), isCounting }: Props = $props();

  const MAX_PLACES = 20;

  const t = texts({
    measure: ['任务内容', 'What counts'],
    goal: ['目标数量', 'Goal'],
    withFriends: ['要有别的真人同桌', 'Only with another person at the table'],
    prize: ['奖品', 'Prize'],
    more: ['加一个名次', 'Add a place'],
    fewer: ['减一个名次', 'Remove one'],
  });

  const measures: Record<TaskTerms['measure'], string> = texts({
    hands: ['打完的局数', 'Hands played'],
    wins: ['胡牌次数', 'Hands won'],
    self_draws: ['自摸次数', 'Wins by self-draw'],
    pungs: ['碰的次数', 'Pungs'],
    kongs: ['杠的次数', 'Kongs'],
    matches: ['打完的场数', 'Matches finished'],
    firsts: ['得第一的场数', 'First places'],
    challenges: ['完成的每日挑战', 'Daily challenges finished'],
  });
</script>

<fieldset class="stack" disabled={isCounting}>
  <Field name={common.game}>
    <select bind:value={draft.game}>
      <option value={null}>{words.everyGame}</option>
      {#each Object.entries(GAMES) as [id, game] (id)}<option value={id}>{pick(game.name)}</option>{/each}
    </select>
  </Field>
  {#if draft.kind === 'task'}
    <Field name={t.measure}>
      <select bind:value={draft.measure}>
        {#each Object.entries(measures) as [id, name] (id)}<option value={id}>{name}</option>{/each}
      </select>
    </Field>
    <Switch name={t.withFriends} bind:on={draft.with_friends} />
  {/if}
  {#if isCounting}<p class="note">{refusals.event_started}</p>{/if}
</fieldset>
{#if draft.kind === 'task'}
  <Field name={t.goal}><input type="number" required min="1" max="10000" bind:value={draft.goal} /></Field>
  <PrizeFields name={t.prize} bind:prize={draft.prize} />
{:else}
  {#each draft.prizes.keys() as place (place)}
    <PrizeFields name={words.place(place + 1)} bind:prize={draft.prizes[place]} />
  {/each}
  <div class="row">
    <button
      type="button"
      class="button small grow"
      disabled={draft.prizes.length >= MAX_PLACES}
      onclick={() => draft.prizes.push({ cards: draft.prizes[draft.prizes.length - 1].cards, looks: [] })}
    >
      {t.more}
    </button>
    <button
      type="button"
      class="button small grow"
      disabled={draft.prizes.length < 2}
      onclick={() => draft.prizes.pop()}
    >
      {t.fewer}
    </button>
  </div>
{/if}
