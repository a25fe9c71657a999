<!-- @component Holds a room's socket, and shows the screen for the room's phase. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { go } from '../app/router.svelte';
  import { recall, remember } from '../app/storage';
  import { tellOverDialog } from '../app/toast.svelte';
  import OutOfCards from '../cards/OutOfCards.svelte';
  import { announceWarnings, sharePosition } from '../near/sharing.svelte';
  import type { Invitation } from '../protocol/types';
  import { common } from '../texts/common';
  import { texts } from '../texts/define';
  import { refusalText } from '../texts/refusals';
  import Page from '../ui/Page.svelte';
  import { isInMatch } from './announcements';
  import { keepAwake } from './awake';
  import { following } from './following.svelte';
  import { homeOf } from './home';
  import OffTable from './OffTable.svelte';
  import Playing from './Playing.svelte';
  import Reconnecting from './Reconnecting.svelte';
  import { t as summons } from './summons';

  let { invitation, onsit }: { invitation: Invitation; onsit: () => void } = $props();

  const t = texts({
    toCircle: ['回亲友圈', 'Back to the circle'],
    tryAgain: [
      '管理员关闭了这一桌。这次挑战不算，你可以重新挑战。',
      'Whoever runs the server closed this table. The try does not count, and you may take the challenge again.',
    ],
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
    if (!live.hasPlace) go(homeOf(invitation.settings));
    else live.send(room && isInMatch(room) ? ['leave', true] : ['leave']);
  }

  $effect(() => live.listen((news) => news[0] === 'dealt' && (justDealt = true)));
  $effect(() => {
    if (leaving && live.ended) go(homeOf(invitation.settings), { replace: true });
  });
  $effect(() => {
    if (!live.prompt || live.isAuto) return;
    untrack(() => room?.vote || room?.paused_until || tellOverDialog(summons.turn));
  });
  // Someone whose seat came only as the match ended has no result of her own to look at.
  let wasWaiting = false;
  $effect(() => {
    if (wasWaiting && room?.phase === 'over') dismiss();
    wasWaiting = live.nextSeat !== null;
  });
  $effect(keepAwake);
  sharePosition(live);
  announceWarnings(live);
  onDestroy(() => following.stepAway(live));
</script>

{#if live.ended}
  <Page title={common.name}>
    {#if live.ended === 'closed_by_operator' && invitation.settings.challenge}
      <p class="card" role="alert">{t.tryAgain}</p>
      <a class="button primary" href="/rewards/challenge/{invitation.settings.rules}">{common.challenge}</a>
    {:else}
      <p class="card" role="alert">{refusalText(live.ended)}</p>
    {/if}
    {#if invitation.settings.circle}<a class="button primary" href={homeOf(invitation.settings)}>
        {t.toCircle}
      </a>{/if}
    <a class="button primary" href="/">{common.home}</a>
    {#if live.ended === 'banned'}<a class="button" href="/about">{common.about}</a>{/if}
  </Page>
{:else if !room || (room.phase === 'waiting' && room.settings.practice)}
  <Page title={common.name}><p>{common.loading}</p></Page>
{:else if atTable && live.hand}
  <Playing {live} {room} view={live.hand} bind:justDealt onsheet={dismiss} onleave={leave} {onsit} />
{:else}
  <OffTable {live} {room} {invitation} onleave={leave} {onsit} />
{/if}

{#if live.lacksCards}<OutOfCards onclose={() => (live.lacksCards = false)} />{/if}
{#if (!live.connected || live.hitch) && !live.ended && !(atTable && live.hand)}<Reconnecting
    hitch={live.hitch}
    wasIn={!!room}
  />{/if}
