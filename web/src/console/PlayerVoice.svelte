<!-- @component Removes a player's own recordings, if there are any. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { texts } from '../texts/define';
  import { client, ConsoleTask } from './client.svelte';

  let { id, ondone }: { id: string; ondone: (news: string) => void } = $props();

  const t = texts({
    offer: [(n: number) => `删除家乡话录音（${n} 句）…`, (n: number) => `Remove recordings (${n})…`],
    help: [
      '删除后找不回来，同桌改听普通话。这位玩家还可以重新录。',
      'They cannot be brought back, and the table hears the built-in voice. The player can record again.',
    ],
    remove: ['确定删除录音', 'Remove the recordings'],
    removed: ['录音已删除', 'The recordings are removed'],
  });

  const task = new ConsoleTask();
  const path = $derived(`/players/${id}/voice`);
  let count = $state(0);
  let confirming = $state(false);

  async function remove() {
    await client.ask('DELETE', path);
    ondone(t.removed);
  }

  onMount(() => void task.run(async () => void (count = (await client.ask<string[]>('GET', path)).length)));
</script>

{#if confirming}
  <p>{t.help}</p>
  <button class="button danger" onclick={() => task.run(remove)}>{t.remove}</button>
{:else if count}
  <button class="button" onclick={() => (confirming = true)}>{t.offer(count)}</button>
{/if}
