<script lang="ts">
  import type { Component } from 'svelte';
  import { account } from './app/account.svelte';
  import { prefs, savePrefs } from './app/prefs.svelte';
  import { followLink, route } from './app/router.svelte';
  import { remember } from './app/storage';
  import { loadPart } from './app/upgrade';
  import Home from './screens/Home.svelte';
  import { common } from './texts/common';
  import Page from './ui/Page.svelte';
  import Toast from './ui/Toast.svelte';

  type Screen = Component<{ at: string[] }> | Component<Record<string, never>>;

  // By the first part of the address. Only the home screen is in the first download.
  const screens: Record<string, () => Promise<{ default: Screen }>> = {
    r: () => import('./room/Room.svelte'),
    new: () => import('./screens/Create.svelte'),
    me: () => import('./screens/Account.svelte'),
    rules: () => import('./learn/RulesPage.svelte'),
    rewards: () => import('./rewards/Rewards.svelte'),
    nearby: () => import('./near/Nearby.svelte'),
    matches: () => import('./replay/Matches.svelte'),
    replay: () => import('./replay/OwnReplay.svelte'),
    s: () => import('./replay/SharedReplay.svelte'),
    tally: () => import('./learn/Tally.svelte'),
    about: () => import('./about/About.svelte'),
    console: () => import('./console/Console.svelte'),
  };

  const [first, ...at] = $derived(route.path.split('/').filter(Boolean));

  const load = async (name: string) => (await loadPart(screens[name])).default as Component<{ at: string[] }>;

  account.refresh().finally(() => screens.r().catch(() => undefined));

  $effect(savePrefs);
  $effect(() => {
    if (account.me !== undefined) remember('hasAccount', account.me !== null);
  });
  $effect(() => {
    document.documentElement.lang = prefs.language === 'zh' ? 'zh-Hans' : 'en';
  });
</script>

<svelte:document onclick={followLink} />

{#key route.path}
  {#if Object.keys(screens).includes(first)}
    {#await load(first) then Screen}
      <Screen {at} />
    {:catch}
      <Page title={common.name}>
        <p class="card">{common.offline}</p>
        <button class="button primary" onclick={() => location.reload()}>{common.retry}</button>
      </Page>
    {/await}
  {:else}
    <Home />
  {/if}
{/key}
<Toast />
