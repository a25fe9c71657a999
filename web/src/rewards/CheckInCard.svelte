<script lang="ts">
  import { Task } from '../app/toast.svelte';
  import { today } from '../app/today.svelte';
  import { t as cards } from '../cards/texts';
  import type { CheckIn } from '../protocol/types';
  import { texts } from '../texts/define';
  import Icon from '../ui/Icon.svelte';
  import { collect } from './collecting.svelte';

  let { checkIn, ondone }: { checkIn: CheckIn; ondone: () => unknown } = $props();

  const t = texts({
    title: ['每日签到', 'Daily check-in'],
    streak: [(n: number) => `已连续 ${n} 天`, (n: number) => `${n} day${n === 1 ? '' : 's'} in a row`],
    day: [(n: number) => `第${n}天`, (n: number) => `Day ${n}`],
    checkIn: ['签到', 'Check in'],
    done: ['今天签过了，明天再来', 'Done. See you tomorrow'],
    floor: [
      (n: number) => `签到后不足 ${n} 张，就补到 ${n} 张，总够开一场。`,
      (n: number) => `A check-in always brings you up to at least ${n}, enough for any match.`,
    ],
  });

  const task = new Task();
  const { done, streak, cycle, position, floor } = $derived(checkIn);
  const hasCards = $derived(today.cards !== null);

  async function checkInNow() {
    await collect('/rewards/check-in');
    await ondone();
  }
</script>

<div class="row">
  <h2 class="grow">{t.title}</h2>
  {#if streak}<span class="note">{t.streak(streak)}</span>{/if}
</div>
<ol>
  {#each cycle as amount, day (day)}
    {const past = $derived(day < position + Number(done))}
    <li class={{ past }} aria-current={day === position && 'date'}>
      <small>{t.day(day + 1)}</small>
      {#if past}<Icon name="check" />{:else}<b>{hasCards ? `+${amount}` : '·'}</b>{/if}
    </li>
  {/each}
</ol>
{#if done}
  <p class="done" role="status">{t.done}</p>
{:else}
  <button class="button primary" disabled={task.busy} onclick={() => task.run(checkInNow)}>
    {t.checkIn}
  </button>
{/if}
{#if hasCards}<p class="note">{floor ? t.floor(floor) : ''} {cards.notForSale}</p>{/if}

<style>
  /* Each day is a tile, face down once it is past. */
  ol {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 5px;
    padding: 0;
  }

  li {
    display: grid;
    grid-template-rows: auto 1.6em;
    place-items: center;
    padding: 5px 0 8px;
    border-radius: 7px;
    background: linear-gradient(#fffefa, #f1ecda);
    box-shadow: inset 0 -3px #cf8d2c;
    color: #1c6b40;
  }

  small {
    color: var(--on-gold);
    font-size: min(0.7em, 3.2vw);
    white-space: nowrap;
  }

  .past {
    background: linear-gradient(#e9b65f, #d99a3a);
    box-shadow: inset 0 -3px #ece6d2;
    color: var(--on-gold);
  }

  [aria-current='date'] {
    outline: 2px solid var(--gold);
    outline-offset: 1.5px;
  }

  .done {
    color: var(--good);
    text-align: center;
  }
</style>
