<!-- @component Holds a room's socket, and shows the screen for the room's phase. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { go } from '../app/router.svelte';
  import { recall, remember } from '../app/storage';
  import { tellOverDialog } from '../app/toast.svelte';
  import Cost from '../cards/Cost.svelte';
  import OutOfCards from '../cards/OutOfCards.svelte';
  import { announceWarnings, sharePosition } from '../near/sharing.svelte';
  import type { Invitation } from '../protocol/types';
  import ScoreSheet from '../sheet/ScoreSheet.svelte';
  import { unlockSound } from '../table/sound';
  import { common } from '../texts/common';
  import { texts } from '../texts/define';
  import { refusalText } from '../texts/refusals';
  import Page from '../ui/Page.svelte';
  import { keepAwake } from './awake';
  import { following } from './following.svelte';
  import Playing from './Playing.svelte';
  import Reconnecting from './Reconnecting.svelte';
  import { t as summons } from './summons';
  import Waiting from './Waiting.svelte';

  let { invitation }: { invitation: Invitation } = $props();

  const t = texts({
    sheet: ['总战绩', 'Score sheet'],
    rematch: ['再来一场', 'Play again'],
    ranking: ['看排名', 'See the ranking'],
    leave: ['离开', 'Leave'],
  });

  const live = untrack(() => following.enter(invitation.code));
  const room = $derived(live.room);
  /** The match whose last result has been put away, so that a reload shows the same screen. */
  let dismissed = $state(recall('dismissed', ''));
  let leaving = $state(false);
  let justDealt = $state(false);

  const atTable = $derived(
    room?.phase === 'over' ? dismissed !== room.match && !live.isReady : room?.phase !== 'waiting',
  );

  function dismiss() {
    dismissed = room?.match ?? '';
    remember('dismissed', dismissed);
  }

  function leave() {
    leaving = true;
    if (live.seat === null) go('/');
    else live.send(['leave']);
  }

  $effect(() => live.listen((news) => news[0] === 'dealt' && (justDealt = true)));
  $effect(() => {
    const { challenge, rules } = invitation.settings;
    if (leaving && live.ended) go(challenge ? `/rewards/challenge/${rules}` : '/', { replace: true });
  });
  $effect(() => {
    if (!live.prompt || live.isAuto) return;
    untrack(() => room?.vote || room?.paused_until || tellOverDialog(summons.turn));
  });
  $effect(keepAwake);
  sharePosition(live);
  announceWarnings(live);
  onDestroy(() => following.stepAway(live));
</script>

<svelte:document onclick={unlockSound} onkeydown={unlockSound} />

{#if live.ended}
  <Page title={common.name}>
    <p class="card" role="alert">{refusalText(live.ended)}</p>
    <a class="button primary" href="/">{common.home}</a>
    {#if live.ended === 'banned'}<a class="button" href="/about">{common.about}</a>{/if}
  </Page>
{:else if !room || (room.phase === 'waiting' && room.settings.practice)}
  <Page title={common.name}><p>{common.loading}</p></Page>
{:else if atTable && live.hand}
  <Playing {live} {room} view={live.hand} bind:justDealt onsheet={dismiss} onleave={leave} />
{:else if room.sheet && !live.isReady}
  <Page title={t.sheet} wide>
    <ScoreSheet sheet={room.sheet} settings={room.settings} replays={live.seat !== null} />
    {#snippet footer()}
      {#if room.settings.challenge}
        <button class="button primary grow" onclick={leave}>{t.ranking}</button>
      {:else}
        {#if live.seat !== null && !room.settings.practice}<Cost settings={room.settings} rematch />{/if}
        <div class="row grow">
          <button class="button" onclick={leave}>{t.leave}</button>
          {#if live.seat !== null}<button class="button primary grow" onclick={() => live.setReady()}>
              {t.rematch}
            </button>{/if}
        </div>
      {/if}
    {/snippet}
  </Page>
{:else}
  <Waiting {live} {room} {invitation} onleave={leave} />
{/if}

{#if live.lacksCards}<OutOfCards onclose={() => (live.lacksCards = false)} />{/if}
{#if (!live.connected || live.hitch) && !live.ended && !(atTable && live.hand)}<Reconnecting
    hitch={live.hitch}
    wasIn={!!room}
  />{/if}
