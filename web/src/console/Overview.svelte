<script lang="ts">
  import type { ConsoleOverview } from '../protocol/types';
  import { texts } from '../texts/define';
  import { client, keepFresh } from './client.svelte';

  const t = texts({
    rooms: ['开着的房间', 'Open rooms'],
    online: ['在线玩家', 'Online'],
    players: ['全部玩家', 'All players'],
    load: [
      (tables: number, sockets: number) => `${tables} 桌，${sockets} 个连接`,
      (tables: number, sockets: number) => `tables ${tables}, sockets ${sockets}`,
    ],
  });

  let overview = $state.raw<ConsoleOverview>();
  const figures = $derived([
    [t.rooms, overview?.open_rooms],
    [t.online, overview?.servers.reduce((sum, server) => sum + server.online, 0)],
    [t.players, overview?.players],
  ]);

  export async function refresh(): Promise<void> {
    // The list below it tells of any failure.
    overview = await client.ask<ConsoleOverview>('GET', '/overview').catch(() => undefined);
  }

  $effect(() => keepFresh(refresh));
</script>

<section class="card">
  <dl>
    {#each figures as [name, figure] (name)}
      <div>
        <dt class="note">{name}</dt>
        <dd>{figure?.toLocaleString() ?? '–'}</dd>
      </div>
    {/each}
  </dl>
  {#if overview && overview.servers.length > 1}
    {#each overview.servers as { id, tables, sockets } (id)}
      <p class="note">{id} · {t.load(tables, sockets)}</p>
    {/each}
  {/if}
</section>

<style>
  section {
    padding-block: 10px;
    text-align: center;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    margin: 0;
  }

  dd {
    margin: 0;
    color: var(--gold);
    font-size: 1.4em;
    font-weight: 700;
  }
</style>
