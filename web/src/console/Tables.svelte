<script lang="ts">
  import { tell } from '../app/toast.svelte';
  import type { ConsoleTable } from '../protocol/types';
  import { spacedCode } from '../texts/common';
  import { texts } from '../texts/define';
  import Dialog from '../ui/Dialog.svelte';
  import OneField from '../ui/OneField.svelte';
  import { client, ConsoleTask } from './client.svelte';
  import Health from './Health.svelte';
  import Listing from './Listing.svelte';
  import Overview from './Overview.svelte';
  import TableCard from './TableCard.svelte';
  import { words } from './texts';

  let { search }: { search: string } = $props();

  const t = texts({
    find: ['房号或昵称', 'Room or nickname'],
    none: ['现在没有开着的房间。', 'No room is open.'],
    noneFound: ['没有找到这样的房间。', 'No open room matches.'],
    close: [(code: string) => `关闭房间 ${code}`, (code: string) => `Close room ${code}`],
    closeHelp: [
      '所有人会立刻离桌。已打完的局保留，正在打的这一局作废；一局都没打完的，房卡退给房主。',
      'Everyone leaves at once. Finished hands are kept, and one in play is void. If none was finished, the host’s cards are returned.',
    ],
    closeNow: ['确定关闭', 'Close it now'],
    closed: ['房间已关闭', 'The room is closed'],
  });

  const task = new ConsoleTask();
  let listing: Listing<ConsoleTable>;
  let overview: Overview;
  let closing = $state('');

  async function close() {
    await client.ask('DELETE', `/tables/${closing}`);
    closing = '';
    tell(t.closed);
    await Promise.all([listing.refresh(), overview.refresh()]);
  }
</script>

<Overview bind:this={overview} />
<Health />
<OneField
  label={t.find}
  action={words.search}
  maxlength={40}
  value={search}
  onenter={(text) => (search = text)}
/>
<Listing bind:this={listing} path="/tables" filters={{ search }} none={search ? t.noneFound : t.none}>
  {#snippet row(table: ConsoleTable)}
    <TableCard {table} onclose={() => (closing = table.code)} />
  {/snippet}
</Listing>

{#if closing}
  <Dialog title={t.close(spacedCode(closing))} onclose={() => (closing = '')}>
    <p>{t.closeHelp}</p>
    <button class="button danger" onclick={() => task.run(close)}>{t.closeNow}</button>
  </Dialog>
{/if}
