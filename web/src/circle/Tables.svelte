<!-- @component Who is online, and every table. -->
<script lang="ts">
  import { copy } from '../app/copy';
  import { Task } from '../app/toast.svelte';
  import OutOfCards from '../cards/OutOfCards.svelte';
  import { api, Refusal } from '../protocol/api';
  import type { CirclePage, CircleTable } from '../protocol/types';
  import { nameOf } from '../texts/common';
  import { texts } from '../texts/define';
  import Confirm from './Confirm.svelte';
  import type { LiveCircle } from './live.svelte';
  import { sitAt } from './sitting';
  import TableCard from './TableCard.svelte';
  import { invitationText, joined } from './texts';

  let { live, page }: { live: LiveCircle; page: CirclePage } = $props();

  const NAMES_SHOWN = 20;

  const t = texts({
    online: [(n: number) => `${n} 人在线`, (n: number) => `${n} online`],
    open: ['另开一桌／代开', 'Open another table'],
    way: ['添加常用玩法', 'Save a way of playing'],
    firstWay: [
      '先存下你们家常打的玩法。它会一直摆着一张空桌，谁来了点一下就能坐。',
      'First save the way that your family plays. It then always has an empty table, for anyone to sit at.',
    ],
    none: ['现在没有牌桌，你可以开一桌。', 'There is no table just now. You can open one.'],
    alone: [
      '圈里还只有你。把邀请发到家里的微信群吧。',
      'You are the only one here. Send the invitation to your chat.',
    ],
    invite: ['复制邀请', 'Copy invitation'],
    withdraw: ['撤掉这桌', 'Take the table away'],
    withdrawWay: [
      '以后不再摆这个玩法的空桌。正在打的不受影响。',
      'This way of playing will have no more empty tables. Those in play go on.',
    ],
    withdrawTable: ['这张空桌会撤掉。', 'This empty table will go.'],
  });

  const task = new Task();
  let lacksCards = $state(false);
  let withdrawing = $state.raw<CircleTable>();

  const online = $derived(new Set(page.online));
  const present = $derived([
    ...new Map(
      page.members.filter(({ id }) => online.has(id)).map((each) => [each.same_as ?? each.id, each]),
    ).values(),
  ]);
  const isOwn = (table: CircleTable) => table.seats.some((seat) => seat?.id === page.you);
  const tables = $derived([...page.tables].sort((one, other) => +isOwn(other) - +isOwn(one)));
  const needsWay = $derived(live.isManager && !page.tables.some(({ is_way }) => is_way));

  async function sit(table: CircleTable) {
    try {
      await sitAt(page, table);
    } catch (error) {
      lacksCards = error instanceof Refusal && error.code === 'no_cards';
      if (!lacksCards) throw error;
    }
  }
</script>

<p class="whole online">
  <b>{t.online(present.length)}</b>
  {joined(present.slice(0, NAMES_SHOWN).map(({ profile }) => nameOf(profile)))}{present.length > NAMES_SHOWN
    ? '…'
    : ''}
</p>
{#if needsWay}
  <div class="card stack">
    <p>{t.firstWay}</p>
    <a class="button primary" href="/circle/{page.id}/way">{t.way}</a>
  </div>
{:else if !tables.length}
  <p class="card">{t.none}</p>
{/if}
{#if page.members.length === 1}
  <div class="card stack">
    <p>{t.alone}</p>
    <button class={['button', { primary: !needsWay }]} onclick={() => copy(invitationText(page))}>
      {t.invite}
    </button>
  </div>
{/if}
{#each tables as table (table.id)}
  {const mayWithdraw = $derived(!table.code && (live.isManager || table.opened_by === page.you))}
  <TableCard
    {page}
    {table}
    {online}
    busy={task.busy}
    onsit={() => task.run(() => sit(table))}
    onwithdraw={mayWithdraw ? () => (withdrawing = table) : undefined}
  />
{/each}
<div class="whole row wrap">
  <a class="button grow" href="/circle/{page.id}/new">{t.open}</a>
  {#if live.isManager && !needsWay}<a class="button grow" href="/circle/{page.id}/way">{t.way}</a>{/if}
</div>

{#if lacksCards}<OutOfCards onclose={() => (lacksCards = false)} />{/if}
{#if withdrawing}
  <Confirm
    action={t.withdraw}
    warning={withdrawing.is_way ? t.withdrawWay : t.withdrawTable}
    work={() => api('DELETE', `${live.path}/tables/${withdrawing?.id}`)}
    onclose={() => (withdrawing = undefined)}
  />
{/if}

<style>
  .whole {
    grid-column: 1 / -1;
  }

  .online {
    padding: 0 4px;
  }

  b {
    margin-right: 0.3em;
    color: var(--good);
  }
</style>
