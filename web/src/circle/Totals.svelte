<script lang="ts" module>
  const PERIODS = ['today', 'week', 'last_week', 'dates'] as const;

  /** It outlasts a look at a match's sheet. */
  const asked = $state({ period: 'week' as (typeof PERIODS)[number], first: '', last: '', game: '' });
</script>

<script lang="ts">
  import { explain } from '../app/toast.svelte';
  import { api } from '../protocol/api';
  import type { CirclePage, CircleTotals } from '../protocol/types';
  import { common } from '../texts/common';
  import { texts } from '../texts/define';
  import { gameName } from '../texts/games';
  import Choice from '../ui/Choice.svelte';
  import Matches from './Matches.svelte';
  import Ranking from './Ranking.svelte';
  import { t as words } from './texts';

  let { page }: { page: CirclePage } = $props();

  const t = texts({
    period: ['时间', 'Period'],
    today: ['今天', 'Today'],
    week: ['本周', 'This week'],
    last_week: ['上周', 'Last week'],
    dates: ['选日期', 'Dates'],
    first: ['从', 'From'],
    last: ['到', 'To'],
  });

  const id = $derived(page.id);
  let tries = $state(0);
  let latest = $state.raw<CircleTotals>();

  const query = $derived.by(() => {
    const { period, first, last, game } = asked;
    const days = period === 'dates' ? `first=${first}&last=${last}` : `period=${period}`;
    return `${days}&game=${game}`;
  });
  const loading = $derived.by(() => {
    void tries;
    return api<CircleTotals>('GET', `/circles/${id}/totals?${query}`).then((totals) => (latest = totals));
  });
  const games = $derived([...new Set(['', ...(latest?.games ?? []), asked.game])]);

  function choose(period: (typeof PERIODS)[number]) {
    const today = new Date().toISOString().slice(0, 10);
    Object.assign(asked, { period, first: latest?.first ?? today, last: latest?.last ?? today });
  }

  // A date that has been cleared, or is half typed, changes nothing.
  const setDay = (which: 'first' | 'last', day: string) => /^\d{4}-/.test(day) && (asked[which] = day);
</script>

<svelte:document onvisibilitychange={() => document.hidden || tries++} />

<div class="stack">
  <div class="card stack">
    <Choice
      name={t.period}
      values={PERIODS}
      value={asked.period}
      label={(each) => t[each]}
      onchange={choose}
    />
    {#if asked.period === 'dates'}
      <div class="row">
        {#each ['first', 'last'] as const as which (which)}
          <label class="grow">
            <span class="note">{t[which]}</span>
            <input
              type="date"
              value={asked[which]}
              onchange={({ currentTarget }) => setDay(which, currentTarget.value)}
            />
          </label>
        {/each}
      </div>
    {/if}
    {#if games.length > 2 || asked.game}
      <Choice
        name={common.game}
        values={games}
        bind:value={asked.game}
        label={(game) => (game ? gameName(game) : words.allGames)}
      />
    {/if}
  </div>
  {#await loading}
    <p>{common.loading}</p>
  {:then totals}
    <Ranking {page} {totals} />
  {:catch error}
    <p class="card" role="alert">{explain(error)}</p>
    <button class="button" onclick={() => tries++}>{common.retry}</button>
  {/await}
</div>
{#key loading}<Matches {id} {query} />{/key}

<style>
  input {
    width: 100%;
    min-height: 48px;
    padding: 0.4em 0.5em;
    border: 1px solid var(--rim);
    border-radius: 12px;
    background: #0a231b;
    color-scheme: dark;
  }
</style>
