<!-- @component The live table: the view, this player's choices, and what is said and hinted beside them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import NewsButton from '../account/NewsButton.svelte';
  import { prefs } from '../app/prefs.svelte';
  import { hostToasts, toast } from '../app/toast.svelte';
  import Hints from '../hints/Hints.svelte';
  import NearButton from '../near/NearButton.svelte';
  import { loadGames } from '../protocol/api';
  import type { Game, RoomView, View } from '../protocol/types';
  import { soundTable } from '../sound/table.svelte';
  import { netOf } from '../table/bill';
  import { withKeys } from '../table/hand';
  import type { Handling } from '../table/OwnTiles.svelte';
  import Table from '../table/Table.svelte';
  import Bubbles from '../talk/Bubbles.svelte';
  import { talkIn } from '../talk/talk.svelte';
  import TalkPanel from '../talk/TalkPanel.svelte';
  import UnheardDot from '../talk/UnheardDot.svelte';
  import { nameOf } from '../texts/common';
  import { texts } from '../texts/define';
  import { uselessKinds, verbQuestion } from '../texts/scores';
  import { spell } from '../tiles/order';
  import Icon from '../ui/Icon.svelte';
  import Actions from './Actions.svelte';
  import { Commentary } from './commentary.svelte';
  import HandEnd from './HandEnd.svelte';
  import { holdupOf } from './holdup';
  import HoldupButton from './HoldupButton.svelte';
  import Holdups from './Holdups.svelte';
  import { idleReason } from './idle';
  import type { Live } from './live.svelte';
  import Menu from './Menu.svelte';
  import Opening from './Opening.svelte';
  import Progress from './Progress.svelte';
  import Question from './Question.svelte';
  import Reconnecting from './Reconnecting.svelte';
  import ScoresDialog from './ScoresDialog.svelte';
  import SeatsDialog from './SeatsDialog.svelte';
  import { tipFor } from './tips.svelte';
  import { Turn } from './turn.svelte';
  import YourTurn from './YourTurn.svelte';

  interface Props {
    live: Live;
    room: RoomView;
    view: View;
    justDealt: boolean;
    onsheet: () => void;
    onleave: () => void;
    onsit: () => void;
  }

  let { live, room, view, justDealt = $bindable(), onsheet, onleave, onsit }: Props = $props();

  const t = texts({
    menu: ['菜单', 'Menu'],
    hint: ['提示', 'Hint'],
    talk: ['聊天', 'Talk'],
    endAuto: ['托管中，点这里自己打', 'Auto-play is on. Tap to play yourself'],
    watching: ['观战中', 'Watching'],
    asleep: ['大家都不在，牌局在等他们回来。', 'Everyone has left. The table waits for them.'],
    result: ['看结算', 'Show the result'],
    skipping: ['自动过牌', 'Skipping'],
  });

  let game = $state.raw<Game>();
  let panel = $state<'menu' | 'talk' | 'seats' | 'scores' | null>(null);
  let pausePutAway = $state<number | null>(null);
  let peekingAt = $state(0);

  const turn = new Turn(
    () => live,
    () => game?.verbs ?? [],
  );
  const commentary = new Commentary(
    () => live,
    () => room.seats.map(nameOf),
  );
  const talk = talkIn(untrack(() => live));
  soundTable(() => live);
  const near = $derived(live.seat ?? 0);
  const profiles = $derived(room.sheet?.players ?? room.seats);
  const beginnersTip = tipFor(() => (room.settings.practice ? live.prompt : null));
  const mustShed = $derived(uselessKinds(view.seats[near].marks).includes(turn.playable[0]) && !turn.asking);
  const tip = () => (mustShed ? verbQuestion('useless') : beginnersTip());
  const idle = $derived(idleReason(view, profiles.map(nameOf)));
  const opening = $derived(justDealt && room.phase === 'playing' ? room.opening : null);
  const peeking = $derived(peekingAt === room.deals);
  const showsResult = $derived(!!view.result && !commentary.calls.length && !peeking);
  const holdup = $derived(holdupOf(room, live));
  const isCutOff = $derived(!live.connected || !!live.hitch);
  const isTalking = $derived(talk.remarks.some(({ showing }) => showing));
  const hasNotes = $derived(
    isCutOff || !!(toast.text || live.advice || tip() || Object.keys(live.outlook ?? {}).length),
  );
  const mustDeclare = $derived(!!game?.declares && !view.seats[near].marks.includes('declared'));
  const tiles = $derived.by(() => {
    if (opening) return [];
    return live.seat === null
      ? (view.result?.hands[near] ?? Array(view.seats[near].held).fill(null))
      : view.tiles;
  });
  /** The room's totals are those of finished hands, and some games pay as they go. */
  const totals = $derived(
    room.totals.map(
      (total, seat) => total + (room.phase === 'playing' && !view.result ? netOf(view.payments, seat) : 0),
    ),
  );
  const bulletin = $derived(
    peeking ? (view.shown.length ? { kind: 'show' as const } : null) : commentary.bulletin,
  );
  const handling: Handling = $derived({
    prompt: live.prompt?.[0],
    playable: turn.playable,
    raised: view.chosen ? withKeys(spell(view.chosen.split(' ')[1] ?? '')) : turn.raised,
    received:
      commentary.bulletin?.kind === 'exchange' ? withKeys(commentary.bulletin.got).map(({ key }) => key) : [],
    dimmed: turn.asking?.input === 'hand' ? (face) => !turn.playable.includes(face) : undefined,
    marked: ((live.prompt && live.outlook?.discards) || [])
      .filter(([, mayDeclare]) => mayDeclare || !game?.declares)
      .map(([tile]) => tile),
    advised: live.advice?.[2].match(/^(?:discard|ready) (.*)/)?.[1],
    ontap: (tile) => turn.tap(tile),
    onflick: (tile) => turn.flick(tile),
    oncancel: () => turn.cancel(),
  });

  // If this fails the table can still be played, and it is tried again with the next connection.
  $effect(() => {
    if (!live.connected || game) return;
    loadGames().then(
      (games) => (game = games.find(({ id }) => id === room.settings.rules)),
      () => undefined,
    );
  });
  $effect(() => (showsResult || opening ? undefined : hostToasts()));

  function mendHoldup() {
    if (holdup === 'paused') pausePutAway = null;
    else if (holdup === 'free_seat') onsit();
    else panel = holdup === 'awaiting' ? 'menu' : 'seats';
  }

  /** A keyboard's focus is lost with the tile or button that it was on, so each prompt brings it back. */
  function refocus(node: HTMLElement) {
    if (!live.prompt || opening) return;
    requestAnimationFrame(() => {
      const hand = node.closest('.table')?.querySelector<SVGElement>('.own');
      if (document.activeElement === document.body) hand?.focus({ preventScroll: true });
    });
  }
</script>

{#snippet bubbles()}<Bubbles {talk} />{/snippet}
{#snippet holdupButton()}
  {#if holdup}<HoldupButton {live} {room} {holdup} onclick={mendHoldup} />{/if}
{/snippet}
{#snippet tipSlip()}<p class="slip" role="note">{tip()}</p>{/snippet}

<Table
  {view}
  {profiles}
  {near}
  {tiles}
  {handling}
  {totals}
  {bulletin}
  presence={room.presence}
  deadline={live.deadline}
  open={peeking ? view.result?.hands : undefined}
  calls={commentary.calls}
  covered={showsResult || !!opening}
>
  {#snippet bar()}
    <button class="icon-button" aria-label={t.menu} onclick={() => (panel = 'menu')}>
      <Icon name="menu" />
    </button>
    <NewsButton />
    <Progress {live} {room} left={view.draws_left} />
  {/snippet}

  {#snippet tools()}
    {#if live.seat !== null && !room.settings.practice}
      <NearButton {room} seat={live.seat} compact />
      <button
        class="icon-button"
        aria-label={t.talk}
        aria-expanded={panel === 'talk'}
        onclick={() => (panel = panel ? null : 'talk')}
      >
        <Icon name="talk" />
        {#if talk.remarks.some(({ unheard }) => unheard)}<UnheardDot corner />{/if}
      </button>
    {/if}
    {#if live.seat !== null && room.settings.hints === 'advice'}
      <button
        class="icon-button bulb"
        aria-label={t.hint}
        disabled={!live.prompt}
        aria-pressed={!!live.advice}
        onclick={() => live.toggleAdvice()}
      >
        <Icon name="bulb" />
      </button>
    {/if}
  {/snippet}

  {#snippet notes()}
    {#if isCutOff && !showsResult}
      <Reconnecting hitch={live.hitch} wasIn docked />
    {:else if turn.doubt || (turn.showsQuestion && !opening)}
      <Question verb={turn.asking?.id} doubt={turn.doubt} />
    {:else if toast.text && toast.hosted}
      <p class="slip" aria-hidden="true">{toast.text}</p>
    {:else if live.seat === null}
      <p class="slip">{room.asleep ? t.asleep : t.watching}</p>
    {:else if idle}
      <p class="slip" role="status">{idle}</p>
    {:else if !opening && !view.result && !live.isAuto}
      <Hints {live} {mustDeclare} raised={turn.raised[0]?.face} instead={tip() ? tipSlip : undefined} />
    {/if}
  {/snippet}

  {#snippet strip()}
    {#if !showsResult}{@render bubbles()}{/if}
    {#if peeking}
      <button class="button primary" onclick={() => (peekingAt = 0)}>{t.result}</button>
    {:else if holdup && !showsResult && (holdup === 'paused' || !(live.prompt || live.isAuto))}
      {@render holdupButton()}
    {:else if live.isAuto}
      <button class="button primary" onclick={() => live.setAuto(false)}>{t.endAuto}</button>
    {:else if live.prompt && !opening}
      {#if turn.verb?.id === 'discard' && !turn.doubt && turn.buttons.every(({ slot }) => slot < 2)}
        <YourTurn raised={!!turn.picked} brief={isTalking || !!turn.buttons.length} crowded={hasNotes} />
      {/if}
      <Actions {turn} {view} />
    {:else if turn.skipClaims}
      <button class="button small" onclick={() => (turn.skipClaims = false)}>
        {t.skipping}<Icon name="close" />
      </button>
    {/if}
  {/snippet}

  {#snippet children(layout)}
    <h1 class="unseen" {@attach refocus}>{room.code}</h1>
    {#if opening}
      {#key room.deals}
        <Opening {opening} {profiles} dealer={view.dealer} ondone={() => (justDealt = false)} />
      {/key}
    {:else if view.result && showsResult}
      <HandEnd
        {live}
        {room}
        {view}
        result={view.result}
        {profiles}
        {layout}
        {onsheet}
        remarks={isTalking ? bubbles : holdup ? holdupButton : undefined}
        onpeek={() => (peekingAt = room.deals)}
      />
    {/if}
  {/snippet}

  {#snippet drawer()}
    {#if panel === 'talk'}<TalkPanel {talk} {room} seat={near} onclose={() => (panel = null)} />{/if}
  {/snippet}
</Table>

<div class="unseen" role="log" aria-live="polite">
  {#each commentary.lines as line (line.number)}<p>{line.text}</p>{/each}
</div>

{#if panel === 'menu'}
  <Menu
    {live}
    {room}
    bind:skipClaims={turn.skipClaims}
    bind:autoWin={prefs.autoWin}
    {onleave}
    onseats={() => (panel = 'seats')}
    onscores={() => (panel = 'scores')}
    onclose={() => (panel = null)}
  />
{:else if panel === 'seats'}
  <SeatsDialog {live} {room} onclose={() => (panel = null)} />
{:else if panel === 'scores'}
  <ScoresDialog {room} replays={live.seat !== null} onclose={() => (panel = null)} />
{/if}
{#if isCutOff && showsResult}<Reconnecting hitch={live.hitch} wasIn />{/if}
<Holdups {live} {room} ontalk={() => (panel = 'talk')} bind:putAway={pausePutAway} />

<style>
  .bulb:enabled {
    color: var(--gold);
  }

  .bulb:disabled {
    opacity: 0.5;
  }
</style>
