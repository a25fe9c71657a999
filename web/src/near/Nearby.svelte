<script lang="ts">
  import { account } from '../app/account.svelte';
  import { Task } from '../app/toast.svelte';
  import { api } from '../protocol/api';
  import type { NearbyTable } from '../protocol/types';
  import { nameOf } from '../texts/common';
  import { pick, texts } from '../texts/define';
  import { describe, GAMES } from '../texts/games';
  import { refusalText } from '../texts/refusals';
  import NameField from '../ui/NameField.svelte';
  import Page from '../ui/Page.svelte';
  import { canLocate, locate } from './position';
  import { t as near } from './texts';

  const t = texts({
    title: ['附近的牌桌', 'Tables nearby'],
    reason: [
      '用你现在的位置，找 50 公里内公开等人的牌桌。位置只用这一次，不会保存，别人也看不到。',
      'Your present location is used to find listed tables within 50 km. It is used once, and is neither stored nor shown to anyone.',
    ],
    search: ['用我的位置查找', 'Search from my location'],
    none: ['附近没有在等人的牌桌。', 'No table nearby is waiting for players.'],
  });

  const task = new Task();
  let found = $state.raw<NearbyTable[]>();

  async function search() {
    await account.ensure();
    found = await api<NearbyTable[]>('POST', '/nearby', await locate());
  }
</script>

<Page title={t.title}>
  <div class="card stack">
    <p>{canLocate ? t.reason : refusalText('needs_https')}</p>
    {#if canLocate}
      <NameField />
      <button class="button primary" disabled={task.busy} onclick={() => task.run(search)}>{t.search}</button>
    {/if}
  </div>
  {#each found ?? [] as { within_km, invitation: { code, settings, seats } } (code)}
    <a class="card" href="/r/{code}">
      <h2>{pick(GAMES[settings.rules].name)} · {near.within(within_km)}</h2>
      <p>
        {seats
          .filter(Boolean)
          .map(nameOf)
          .join(pick(['、', ', ']))}
      </p>
      <p class="note">{describe(settings)}</p>
    </a>
  {/each}
  {#if found?.length === 0}<p class="card" role="status">{t.none}</p>{/if}
</Page>
