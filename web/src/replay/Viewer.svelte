<!-- @component A finished hand on the same table as a live one. The address's `#step-seat` names a position. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { prefs } from '../app/prefs.svelte';
  import type { Profile, Replay } from '../protocol/types';
  import { loadShipped } from '../sound/shipped';
  import { announce } from '../sound/speech';
  import { bulletinOf } from '../table/bulletin';
  import { callOf } from '../table/calls';
  import Heading from '../table/Heading.svelte';
  import { narrate } from '../table/narration';
  import Outcome from '../table/Outcome.svelte';
  import Table from '../table/Table.svelte';
  import { t as tableTexts } from '../table/texts';
  import { common, nameOf } from '../texts/common';
  import { pick, texts } from '../texts/define';
  import { GAMES, optionPhrases } from '../texts/games';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import Switch from '../ui/Switch.svelte';
  import Controls from './Controls.svelte';
  import { framesOf, withAllOpen } from './frames';
  import ReviewDialog from './ReviewDialog.svelte';

  interface Props {
    replay: Replay;
    onback: () => void;
    /** More for the menu. It is given the end of a link to the position shown. */
    children?: Snippet<[hash: string]>;
  }

  let { replay, onback, children: more }: Props = $props();

  const t = texts({
    title: [(n: number) => `回放 · 第 ${n} 局`, (n: number) => `Replay · Hand ${n}`],
    menu: ['视角和分享', 'View and share'],
    position: ['进度', 'Position'],
    review: ['复盘', 'Review'],
    seat: ['看谁的牌', 'Whose view'],
    seatName: [(n: number) => `座位 ${n}`, (n: number) => `Seat ${n}`],
    open: ['各家明牌', 'All hands open'],
    result: ['看结算', 'Result'],
    stopped: ['记录里有不合规则的一步，只能放到这里。', 'The record has an illegal move, so it stops here.'],
  });

  const { playback, players, seat: ownSeat } = untrack(() => replay);
  const frames = framesOf(playback);
  const events = playback.steps.map(([event]) => event);
  const seats = [...playback.views.keys()];
  const profiles: Profile[] = $derived(
    players ?? seats.map((n) => ({ name: t.seatName(n), avatar: n, bot: null })),
  );
  const names = $derived(profiles.map(nameOf));
  const linked = /^#(\d+)-(\d)$/.exec(location.hash);

  let at = $state(Math.min(Number(linked?.[1] ?? 0), playback.steps.length));
  let seat = $state(seats.find((each) => String(each) === linked?.[2]) ?? ownSeat ?? 0);
  let allOpen = $state(true);
  let playing = $state(false);
  let panel = $state<'menu' | 'review' | 'result' | null>(null);

  const view = $derived(allOpen ? withAllOpen(frames[at], seat) : frames[at][seat]);
  const event = $derived.by(() => {
    const [own, forOthers] = playback.steps[at - 1] ?? [];
    return forOthers && !allOpen && own?.[1] !== seat ? forOthers : own;
  });
  const call = $derived(event && callOf(event, view));
  const bulletin = $derived(view.shown.length ? { kind: 'show' as const } : bulletinOf(events, at - 1, seat));
  const hash = $derived(`#${at}-${seat}`);

  function showMove(index: number) {
    [at, allOpen, playing, panel] = [playback.move_steps[index], false, false, null];
  }

  $effect(() => {
    if (playing && prefs.sound) loadShipped();
  });
  $effect(() => {
    if (event) untrack(() => playing && announce(event, view, replay.rules));
  });
  $effect(() => {
    // Safari refuses more than a few changes of address a second, as a slider would make.
    const address = hash;
    const timer = setTimeout(() => history.replaceState(history.state, '', address), 400);
    return () => clearTimeout(timer);
  });
</script>

<Table
  {view}
  {profiles}
  near={seat}
  tiles={view.tiles}
  open={allOpen ? frames[at].map((each) => each.tiles) : undefined}
  calls={call ? [call] : []}
  {bulletin}
  covered={panel === 'result'}
>
  {#snippet bar()}
    <button class="icon-button" aria-label={common.back} onclick={onback}><Icon name="back" /></button>
    <Heading
      title={t.title(replay.number)}
      subtitle={(event && narrate(event, names, view)) || tableTexts.left(view.draws_left)}
      spoken={!playing}
    />
  {/snippet}

  {#snippet tools()}
    <button class="icon-button" aria-label={t.menu} onclick={() => ((playing = false), (panel = 'menu'))}>
      <Icon name="menu" />
    </button>
    <button class="icon-button word" onclick={() => ((playing = false), (panel = 'review'))}>
      {t.review}
    </button>
  {/snippet}

  {#snippet notes()}
    {#if playback.error && at === playback.steps.length}
      <p class="slip">{t.stopped} {pick(['', playback.error])}</p>
    {:else}
      <input
        type="range"
        min="0"
        max={playback.steps.length}
        aria-label={t.position}
        bind:value={at}
        oninput={() => (playing = false)}
      />
    {/if}
    {#if view.result}<button class="button primary" onclick={() => (panel = 'result')}>
        {t.result}
      </button>{/if}
  {/snippet}

  {#snippet strip()}<Controls steps={playback.steps} bind:at bind:playing />{/snippet}

  {#snippet children(layout)}
    {#if view.result && panel === 'result'}
      <Outcome {view} result={view.result} {profiles} {layout} own={null}>
        {#snippet onward()}
          <button class="button primary" onclick={() => (panel = null)}>{common.close}</button>
        {/snippet}
      </Outcome>
    {/if}
  {/snippet}
</Table>

{#if panel === 'menu'}
  <Dialog title={t.menu} onclose={() => (panel = null)}>
    <p class="note">{[pick(GAMES[replay.rules].name), ...optionPhrases(replay)].join(' · ')}</p>
    <Choice name={t.seat} values={seats} bind:value={seat} label={(each) => names[each]} />
    <Switch name={t.open} bind:on={allOpen} />
    {@render more?.(hash)}
  </Dialog>
{:else if panel === 'review'}
  <ReviewDialog {replay} {seat} name={names[seat]} onmove={showMove} onclose={() => (panel = null)} />
{/if}

<style>
  input {
    flex: 1;
    width: 0;
    height: 44px;
    margin: 0;
    accent-color: var(--gold);
  }
</style>
