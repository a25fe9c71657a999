<script lang="ts">
  import type { ConsoleTable } from '../protocol/types';
  import { common, nameOf, spacedCode } from '../texts/common';
  import { pick, texts } from '../texts/define';
  import { GAMES, lengthName } from '../texts/games';
  import Avatar from '../ui/Avatar.svelte';
  import Points from '../ui/Points.svelte';
  import { client } from './client.svelte';
  import { shownTime } from './zoned';

  let { table, onclose }: { table: ConsoleTable; onclose: () => void } = $props();

  const t = texts({
    waiting: ['等人入座', 'Waiting'],
    over: ['已打完', 'Match over'],
    hand: [(n: number) => `第 ${n} 局`, (n: number) => `Hand ${n}`],
    practice: ['练习', 'Practice'],
    away: ['离线', 'away'],
    auto: ['托管', 'auto'],
    bot: ['电脑', 'bot'],
    empty: ['空位', 'Empty seat'],
    broken: ['这个房间的记录无法回放。', 'This room’s log does not replay.'],
    active: ['最近动作', 'Last active'],
    players: ['看玩家', 'See players'],
    close: ['关闭房间', 'Close room'],
  });

  const { code, touched_at, state: now } = $derived(table);
</script>

<div class="table-card">
  <div class="row">
    <h2 class="grow">{spacedCode(code)}</h2>
    {#if now?.phase === 'waiting' || now?.phase === 'over'}
      <span class="note">{t[now.phase]}</span>
    {:else if now}
      <span class="playing">{t.hand(now.hand_number)}</span>
    {/if}
  </div>
  {#if now}
    {const { rules, length, practice, challenge } = $derived(now.settings)}
    {const kind = $derived(challenge ? [common.challenge] : practice ? [t.practice] : [])}
    <p class="note">{[pick(GAMES[rules].name), lengthName(length), ...kind].join(' · ')}</p>
    {#each now.seats as profile, seat (seat)}
      {const presence = $derived(profile?.bot ? 'bot' : now.presence?.[seat])}
      <div class="row">
        {#if profile}<Avatar {profile} />{:else}<span class="empty"></span>{/if}
        <span class={['grow clip', { note: !profile }]}>{profile ? nameOf(profile) : t.empty}</span>
        {#if profile && presence && presence !== 'online'}<span class="note">{t[presence]}</span>{/if}
        {#if now.phase !== 'waiting'}<span class="total"><Points points={now.totals[seat]} /></span>{/if}
      </div>
    {/each}
  {:else}
    <p class="error">{t.broken}</p>
  {/if}
  <p class="note">{t.active} {shownTime(touched_at, client.zone)}</p>
  <div class="row">
    <a class="button small grow" href="/console/players/{code}">{t.players}</a>
    <button class="button small danger grow" onclick={onclose}>{t.close}</button>
  </div>
</div>

<style>
  .table-card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 5px;
    --avatar: 1.5em;
  }

  .empty {
    width: var(--avatar);
    height: var(--avatar);
    border: 1px dashed var(--rim);
    border-radius: 50%;
  }

  .playing {
    color: var(--good);
  }

  .total {
    min-width: 2.4em;
    text-align: right;
  }
</style>
