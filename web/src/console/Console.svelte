<script lang="ts">
  import { texts } from '../texts/define';
  import Loading from '../ui/Loading.svelte';
  import Page from '../ui/Page.svelte';
  import Backup from './Backup.svelte';
  import { client, ConsoleTask } from './client.svelte';
  import Events from './Events.svelte';
  import Invitation from './Invitation.svelte';
  import Log from './Log.svelte';
  import Players from './Players.svelte';
  import SignIn from './SignIn.svelte';
  import Tables from './Tables.svelte';
  import { tabName, zoneNote } from './texts';

  /** The tab, and a room's code to search it for. */
  let { at }: { at: string[] } = $props();

  const t = texts({
    title: ['管理后台', 'Console'],
    signOut: ['退出登录', 'Sign out'],
  });

  const TABS = ['tables', 'players', 'events', 'log'] as const;
  const tab = $derived(TABS.find((each) => each === at[0]) ?? 'tables');
  const code = $derived(/^\d{6}$/.test(at[1]) ? at[1] : '');
  const task = new ConsoleTask();
</script>

<Loading title={t.title} load={() => client.resume()}>
  <Page title={t.title} wide={!!client.session}>
    {#if client.session}
      <div class="stack console">
        <nav>
          {#each TABS as each (each)}
            <a href="/console/{each}" aria-current={each === tab ? 'page' : undefined}>{tabName[each]}</a>
          {/each}
        </nav>
        {#if tab === 'tables'}
          <Tables search={code} />
        {:else if tab === 'players'}
          <Invitation />
          <Players search={code} />
        {:else if tab === 'events'}
          <Events />
        {:else}
          <Backup />
          <Log />
        {/if}
        <div class="row">
          <p class="grow note">{client.session.operator} · {zoneNote(client.zone)}</p>
          <button class="button small" onclick={() => task.run(() => client.signOut())}>{t.signOut}</button>
        </div>
      </div>
    {:else}
      <SignIn />
    {/if}
  </Page>
</Loading>

<style>
  .console {
    grid-column: 1 / -1;
  }

  nav {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    padding: 3px;
    border-radius: 14px;
    background: var(--panel);
  }

  nav a {
    display: grid;
    place-items: center;
    min-height: 42px;
    border-radius: 11px;
    color: inherit;
    text-decoration: none;
  }

  nav a[aria-current] {
    background: var(--gold);
    color: var(--on-gold);
    font-weight: 600;
  }
</style>
