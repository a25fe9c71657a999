<script lang="ts">
  import { copy } from '../app/copy';
  import { go } from '../app/router.svelte';
  import Cost from '../cards/Cost.svelte';
  import type { CirclePage, CircleTable } from '../protocol/types';
  import { nameOf } from '../texts/common';
  import { texts } from '../texts/define';
  import { describe, gameName } from '../texts/games';
  import Avatar from '../ui/Avatar.svelte';
  import { callText, lacking, t as words } from './texts';

  interface Props {
    page: CirclePage;
    table: CircleTable;
    online: Set<string>;
    busy: boolean;
    onsit: () => void;
    onwithdraw?: () => void;
  }

  let { page, table, online, busy, onsit, onwithdraw }: Props = $props();

  const t = texts({
    sit: ['入座', 'Take a seat'],
    takeOver: ['接替电脑', 'Take the bot’s seat'],
    back: ['回到这桌', 'Back to your table'],
    watch: ['观战', 'Watch'],
    withdraw: ['撤掉', 'Remove'],
    empty: ['空位', 'Free'],
    away: ['离线', 'Away'],
    playing: [(n: number) => `在打第 ${n} 局`, (n: number) => `Playing hand ${n}`],
    over: ['打完了', 'Finished'],
    openedBy: [(name: string) => `${name}开的`, (name: string) => `Opened by ${name}`],
  });

  const { settings, seats, code } = $derived(table);
  const inMatch = $derived(table.phase === 'playing' || table.phase === 'between');
  const isOwn = $derived(seats.some((seat) => seat?.id === page.you));
  const opener = $derived(page.members.find(({ id }) => id === table.opened_by));
  const notes = $derived(
    [
      table.name && gameName(settings.rules),
      describe(settings),
      opener && t.openedBy(nameOf(opener.profile)),
    ].filter(Boolean),
  );

  function watch() {
    go(`/r/${code}`);
    history.replaceState('watching', '');
  }
</script>

<section class={['card stack', { own: isOwn }]} aria-label={table.name || gameName(settings.rules)}>
  <div>
    <div class="row">
      <h2 class="grow clip">{table.name || gameName(settings.rules)}</h2>
      <b class={['state', { urgent: code && !inMatch && table.free_seats }]}>
        {inMatch
          ? t.playing(table.hand_number)
          : table.phase === 'over' && !seats.includes(null)
            ? t.over
            : lacking(seats)}
      </b>
    </div>
    <p class="note">{notes.join(' · ')}</p>
  </div>
  <ol>
    {#each seats as seat, place (place)}
      <li>
        {#if seat}
          {const isAway = $derived(!!seat.id && !online.has(seat.id))}
          <span class={{ away: isAway }}><Avatar profile={seat.profile} /></span>
          <span class="clip">{nameOf(seat.profile)}</span>
          {#if isAway}<span class="note">{t.away}</span>{/if}
        {:else}
          <button disabled={busy || isOwn} onclick={onsit}>
            <i aria-hidden="true">+</i><span class="note">{t.empty}</span>
          </button>
        {/if}
      </li>
    {/each}
  </ol>
  {#if !code && !page.free}<Cost {settings} />{/if}
  {#if isOwn || table.free_seats || settings.watchable}
    <div class="row">
      {#if isOwn}
        <a class="button primary grow" href="/r/{code}">{t.back}</a>
      {:else if table.free_seats}
        <button class="button primary grow" disabled={busy} onclick={onsit}>
          {inMatch ? t.takeOver : t.sit}
        </button>
      {/if}
      {#if !inMatch && table.free_seats}
        <button class="button" onclick={() => copy(callText(table, page.link))}>{words.call}</button>
      {:else if settings.watchable && !isOwn}
        <button class="button grow" onclick={watch}>{t.watch}</button>
      {/if}
      {#if onwithdraw}<button class="button" onclick={onwithdraw}>{t.withdraw}</button>{/if}
    </div>
  {/if}
</section>

<style>
  section {
    gap: 8px;
  }

  .own {
    box-shadow: inset 0 0 0 2px var(--gold);
  }

  .state {
    padding: 1px 10px;
    border-radius: 14px;
    background: #1a4234;
    white-space: nowrap;
  }

  .urgent {
    background: var(--red-fill);
    color: #fff;
  }

  ol {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 4px;
    padding: 0;
    line-height: 1.25;
    --avatar: 44px;
  }

  li,
  li button {
    display: flex;
    flex-direction: column;
    gap: 2px;
    align-items: center;
  }

  li button,
  li .clip {
    width: 100%;
    text-align: center;
  }

  li .clip {
    font-size: 0.9em;
  }

  .away {
    opacity: 0.45;
  }

  i {
    width: var(--avatar);
    height: var(--avatar);
    border: 2px dashed var(--rim);
    border-radius: 50%;
    color: var(--muted);
    font: 24px / 38px sans-serif;
  }
</style>
