<!-- @component A circle as its members see it. It holds the circle's socket. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { common } from '../texts/common';
  import { texts } from '../texts/define';
  import Page from '../ui/Page.svelte';
  import { LiveCircle } from './live.svelte';
  import Members from './Members.svelte';
  import Shut from './Shut.svelte';
  import TableForm from './TableForm.svelte';
  import Tables from './Tables.svelte';
  import { t as words } from './texts';
  import Totals from './Totals.svelte';

  let { id, form }: { id: string; form?: string } = $props();

  const TABS = ['tables', 'totals', 'members'] as const;

  const t = texts({
    tables: ['牌桌', 'Tables'],
    totals: ['战绩', 'Totals'],
    members: ['成员', 'Members'],
    reconnecting: ['网络断了，正在重连…', 'Reconnecting…'],
    applying: [(n: number) => `${n} 人申请加入，去看看`, (n: number) => `${n} asking to join`],
  });

  const live = untrack(() => new LiveCircle(id));
  const page = $derived(live.page);
  const code = $derived(page?.code);
  let tab = $state(TABS.find((each) => `#${each}` === location.hash) ?? 'tables');

  // WeChat's own menu sends the page's address and title, so they are the invitation's.
  $effect(() => {
    if (code && !form) history.replaceState(null, '', `/c/${code}${tab === 'tables' ? '' : `#${tab}`}`);
  });
  $effect(() => {
    if (page) document.title = `${page.name} · ${words.circle}`;
  });
  onDestroy(() => live.stop());
</script>

{#if live.ended}
  <Shut reason={live.ended === 'no_account' ? 'members_only' : live.ended} />
{:else if !page}
  <Page title={words.circle}><p>{common.loading}</p></Page>
{:else if form}
  <TableForm {page} isWay={form === 'way'} />
{:else}
  <Page title={page.name} wide>
    {#if !live.connected}<p class="card error" role="status">{t.reconnecting}</p>{/if}
    {#if page.applicants.length && tab !== 'members'}
      <button class="button primary" onclick={() => (tab = 'members')}>
        {t.applying(page.applicants.length)}
      </button>
    {/if}
    {#if tab === 'tables'}
      <Tables {live} {page} />
    {:else if tab === 'totals'}
      <Totals {page} />
    {:else}
      <Members {live} {page} />
    {/if}
    {#snippet footer()}
      {#each TABS as each (each)}
        <button class="tab grow" aria-pressed={tab === each} onclick={() => ((tab = each), scrollTo(0, 0))}>
          {t[each]}
        </button>
      {/each}
    {/snippet}
  </Page>
{/if}

<style>
  .tab {
    min-height: 44px;
    border-radius: 12px;
    font-size: 1.1em;
  }

  .tab[aria-pressed='true'] {
    background: #1a4234;
    box-shadow: inset 0 -3px var(--gold);
    color: var(--gold);
    font-weight: 700;
  }

  @media (max-height: 500px) {
    .tab {
      min-height: 36px;
      margin: -4px 0;
    }
  }
</style>
