<script lang="ts">
  import type { Component } from 'svelte';
  import { account } from './app/account.svelte';
  import { prefs, savePrefs } from './app/prefs.svelte';
  import { followLink, route } from './app/router.svelte';
  import { remember } from './app/storage';
  import { loadPart } from './app/upgrade';
  import Home from './screens/Home.svelte';
  import OldSeatDialog from './screens/OldSeatDialog.svelte';
  import { common } from './texts/common';
  import Page from './ui/Page.svelte';
  import Toast from './ui/Toast.svelte';

  type Screen = Component<{ at: string[] }> | Component<Record<string, never>>;

  // By the first part of the address. Only the home screen is in the first download.
  const screens: Record<string, () => Promise<{ default: Screen }>> = {
    r: () => import('./room/Room.svelte'),
    c: () => import('./circle/CircleLink.svelte'),
    circle: () => import('./circle/Circle.svelte'),
    new: () => import('./screens/Create.svelte'),
    me: () => import('./screens/Account.svelte'),
    k: () => import('./account/LinkLanding.svelte'),
    voice: () => import('./sound/Studio.svelte'),
    rules: () => import('./learn/RulesPage.svelte'),
    learn: () => import('./coach/Learn.svelte'),
    puzzles: () => import('./coach/Puzzles.svelte'),
    rewards: () => import('./rewards/Rewards.svelte'),
    nearby: () => import('./near/Nearby.svelte'),
    matches: () => import('./replay/Matches.svelte'),
    replay: () => import('./replay/OwnReplay.svelte'),
    s: () => import('./replay/SharedReplay.svelte'),
    tally: () => import('./learn/Tally.svelte'),
    about: () => import('./about/About.svelte'),
    guide: () => import('./about/Guide.svelte'),
    console: () => import('./console/Console.svelte'),
  };

  const [first, ...at] = $derived(route.path.split('/').filter(Boolean));

  const load = async (name: string) => (await loadPart(screens[name])).default as Component<{ at: string[] }>;

  let Elsewhere = $state<Component>();
  let News = $state<Component>();

  /** Fetched once the first screen has what it needs, so that a room then opens at once. */
  async function loadRoom() {
    await screens.r();
    Elsewhere = (await import('./room/Elsewhere.svelte')).default;
    News = (await import('./account/News.svelte')).default;
  }

  /** A fault in drawing offers a reload in place of a blank page, and is still reported. */
  function report(error: unknown) {
    setTimeout(() => {
      throw error;
    });
  }

  account.refresh().finally(() => loadRoom().catch(() => undefined));

  $effect(savePrefs);
  $effect(() => {
    if (account.me !== undefined) remember('hasAccount', account.me !== null);
  });
  $effect(() => {
    document.documentElement.lang = prefs.language === 'zh' ? 'zh-Hans' : 'en';
  });
  // A link that is sent from WeChat's own menu bears this title.
  $effect(() => {
    const code = route.path.match(/^\/r\/(\d{6})$/)?.[1];
    document.title = code ? common.invitation(code) : '牌友 Paiyou';
  });
</script>

<svelte:document onclick={followLink} />

{#snippet trouble(words: string)}
  <Page title={common.name}>
    <p class="card" role="alert">{words}</p>
    <button class="button primary" onclick={() => location.reload()}>{common.retry}</button>
  </Page>
{/snippet}

{#key route.path}
  <svelte:boundary onerror={report}>
    {#if Object.keys(screens).includes(first)}
      {#await load(first) then Screen}
        <Screen {at} />
      {:catch}
        {@render trouble(common.offline)}
      {/await}
    {:else}
      <Home />
    {/if}
    {#snippet failed()}{@render trouble(common.broken)}{/snippet}
  </svelte:boundary>
  <OldSeatDialog />
{/key}
{#if Elsewhere}<Elsewhere />{/if}
{#if News}<News />{/if}
<Toast />
