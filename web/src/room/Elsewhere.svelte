<!-- @component Calls a player back to her table from any other screen. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { account } from '../app/account.svelte';
  import { secondsUntil } from '../app/clock';
  import { route } from '../app/router.svelte';
  import { tellOverDialog } from '../app/toast.svelte';
  import { nudge } from '../sound/effects';
  import { pick } from '../texts/define';
  import Icon from '../ui/Icon.svelte';
  import { following } from './following.svelte';
  import { summonsFor, t } from './summons';

  following.resumeAfterReload();

  const live = $derived(following.live);
  const dealsSeen = $derived(live ? untrack(() => live.room?.deals ?? 0) : 0);
  const summons = $derived(live && !live.ended ? summonsFor(live, dealsSeen) : null);
  const isAlone = $derived(
    !!live?.room &&
      live.room.phase !== 'waiting' &&
      live.room.seats.filter((each) => each && !each.bot).length === 1,
  );

  // With no socket, a table of one person and bots sleeps until she returns. A replay is only a glance away.
  $effect(() => {
    if (live?.ended || (isAlone && !route.path.startsWith('/replay/') && route.path !== `/r/${live?.code}`))
      following.stop();
  });
  // Another account has signed in, or this one has taken a seat elsewhere.
  $effect(() => {
    const { me } = account;
    untrack(() => me !== undefined && live && me?.room !== live.code && following.stop());
  });
  $effect(() => {
    if (!summons) return;
    untrack(() => {
      nudge();
      tellOverDialog(t[summons]);
    });
  });
</script>

<div role="alert">
  {#if live && summons}
    <a class="button primary" href="/r/{live.code}">
      <span>{t[summons]}{pick(['，回牌桌', '. Go back'])}</span>
      {#if summons === 'turn' && live.deadline}<span aria-hidden="true">
          {secondsUntil(live.deadline)}
        </span>{/if}
      <Icon name="forward" />
    </a>
  {/if}
</div>

<style>
  a {
    position: fixed;
    top: calc(env(safe-area-inset-top) + 4px);
    left: 50%;
    z-index: 60;
    width: max-content;
    max-width: calc(100% - 96px);
    padding-right: 0.6em;
    font-variant-numeric: tabular-nums;
  }

  a,
  a:active {
    transform: translateX(-50%);
  }
</style>
