<!-- @component The live table: the view, this player's choices, and all that floats over them. -->
<script lang="ts">
  import { prefs } from '../app/prefs.svelte';
  import Hints from '../hints/Hints.svelte';
  import NearButton from '../near/NearButton.svelte';
  import type { RoomView, View } from '../protocol/types';
  import CallOut from '../table/CallOut.svelte';
  import OwnTiles from '../table/OwnTiles.svelte';
  import Table from '../table/Table.svelte';
  import Bubbles from '../talk/Bubbles.svelte';
  import { Talk } from '../talk/talk.svelte';
  import TalkPanel from '../talk/TalkPanel.svelte';
  import { texts } from '../texts/define';
  import { GAMES } from '../texts/games';
  import Icon from '../ui/Icon.svelte';
  import Actions from './Actions.svelte';
  import { Commentary } from './commentary.svelte';
  import HandEnd from './HandEnd.svelte';
  import Holdups from './Holdups.svelte';
  import type { Live } from './live.svelte';
  import Menu from './Menu.svelte';
  import Opening from './Opening.svelte';
  import Progress from './Progress.svelte';
  import Tip from './Tip.svelte';
  import { Turn } from './turn.svelte';

  interface Props {
    live: Live;
    room: RoomView;
    view: View;
    justDealt: boolean;
    onsheet: () => void;
    onleave: () => void;
  }

  let { live, room, view, justDealt = $bindable(), onsheet, onleave }: Props = $props();

  const t = texts({
    menu: ['菜单', 'Menu'],
    hint: ['提示', 'Hint'],
    talk: ['聊天', 'Talk'],
    endAuto: ['托管中，点这里自己打', 'Auto-play is on. Tap to play yourself'],
    watching: ['观战中', 'Watching'],
    asleep: ['大家都不在，牌局在等他们回来。', 'Everyone has left. The table waits for them.'],
    result: ['看结算', 'Show the result'],
    skipping: ['不吃不碰中', 'Skipping claims'],
  });

  const turn = new Turn(() => live);
  const commentary = new Commentary(() => live);
  const talk = new Talk(() => live);
  const near = $derived(live.seat ?? 0);
  const profiles = $derived(room.sheet?.players ?? room.seats);
  const opening = $derived(justDealt && room.phase === 'playing' ? room.opening : null);
  const mustDeclare = $derived(GAMES[room.settings.rules].mustDeclare ?? false);
  const marked = $derived(
    live.prompt
      ? live.outlook?.discards?.filter(([, mayDeclare]) => mayDeclare || !mustDeclare).map(([tile]) => tile)
      : [],
  );
  let panel = $state<'menu' | 'talk' | null>(null);
  let peekingAt = $state(0);
  const peeking = $derived(peekingAt === room.deals);

  /** A keyboard's focus is lost with the tile or button that it was on, so each prompt brings it back. */
  function refocus(node: HTMLElement) {
    if (live.prompt && !opening && document.activeElement === document.body) {
      node.closest('.table')?.querySelector<HTMLElement>('.own')?.focus({ preventScroll: true });
    }
  }
</script>

{#key room.deals}
  <Table
    {view}
    {profiles}
    {near}
    totals={room.totals}
    presence={room.presence}
    deadline={live.deadline}
    lit={turn.raised?.tile}
    open={peeking ? view.result?.hands : undefined}
    thrownFrom={turn.thrownFrom}
  >
    {#snippet bar()}
      <button class="icon-button" aria-label={t.menu} onclick={() => (panel = 'menu')}>
        <Icon name="menu" />
      </button>
      <Progress {live} {room} />
    {/snippet}

    {#snippet tools()}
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
      {#if live.seat !== null && !room.settings.practice}
        <NearButton {room} seat={live.seat} compact />
        <button class="icon-button" aria-label={t.talk} onclick={() => (panel = 'talk')}>
          <Icon name="talk" />
        </button>
      {/if}
    {/snippet}

    {#snippet strip()}
      {#if peeking}
        <button class="button primary" onclick={() => (peekingAt = 0)}>{t.result}</button>
      {:else if live.seat === null}
        <p class="button">{room.asleep ? t.asleep : t.watching}</p>
      {:else if live.isAuto}
        <button class="button primary" onclick={() => live.setAuto(false)}>{t.endAuto}</button>
      {:else if !opening}
        <div class={['notes', { lifted: turn.moves.pass || turn.moves.take || turn.choosing }]}>
          {#if room.settings.practice}<Tip
              prompt={live.prompt}
              hidden={!!live.advice || marked?.includes(turn.raised?.tile ?? '')}
            />{/if}
          <Hints {live} {turn} {mustDeclare} />
          {#if turn.skipClaims}
            <button class="button small" onclick={() => (turn.skipClaims = false)}>
              {t.skipping}<Icon name="close" />
            </button>
          {/if}
        </div>
        <Actions {turn} {view} />
      {/if}
    {/snippet}

    {#snippet children(layout)}
      <h1 class="unseen" {@attach refocus}>{room.code}</h1>
      {#if !opening}
        <OwnTiles
          {layout}
          tiles={live.seat === null
            ? (view.result?.hands[near] ?? Array(view.seats[near].held).fill(null))
            : view.tiles}
          drawn={view.drawn}
          melds={view.seats[near].melds.length}
          playable={turn.playable}
          narrowed={turn.choosing === 'ready'}
          {marked}
          advised={live.advice?.[2].match(/^(?:discard|ready) (.*)/)?.[1]}
          dealing={commentary.dealing}
          bind:raised={turn.raised}
          onplay={(raised) => turn.playTile(raised)}
        />
      {/if}
      {#if commentary.call}<CallOut call={commentary.call} {layout} {near} />{/if}
      <Bubbles {talk} {layout} {near} />
      {#if opening}
        <Opening
          {opening}
          {profiles}
          dealer={view.dealer}
          ondone={() => ((justDealt = false), commentary.showDeal())}
        />
      {:else if view.result && !commentary.call && !peeking}
        <HandEnd
          {live}
          {room}
          {view}
          result={view.result}
          {profiles}
          {onsheet}
          onpeek={() => (peekingAt = room.deals)}
        />
      {/if}
    {/snippet}
  </Table>
{/key}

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
    onclose={() => (panel = null)}
  />
{:else if panel === 'talk'}
  <TalkPanel {talk} {room} seat={near} onclose={() => (panel = null)} />
{/if}
<Holdups {live} {room} />

<style>
  .bulb:enabled {
    color: var(--gold);
  }

  .bulb:disabled {
    opacity: 0.5;
  }

  .notes {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0.3em 0;
    align-items: end;
    justify-content: flex-end;
    min-width: 0;
  }

  :global(.upright) .notes {
    justify-content: flex-start;
  }

  .lifted {
    position: absolute;
    inset: auto 0 calc(100% + 0.8em);
  }
</style>
