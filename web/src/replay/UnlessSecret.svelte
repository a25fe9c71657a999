<!-- @component The ways to share a match, or why there are none yet: it is today's challenge. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { api } from '../protocol/api';
  import type { Challenges, ListedMatch } from '../protocol/types';
  import { refusalText } from '../texts/refusals';

  let { match, children }: { match: string; children: Snippet } = $props();

  async function isSecret(): Promise<boolean> {
    const { challenge } = (await api<ListedMatch>('GET', `/matches/${match}`)).settings;
    return !!challenge && challenge === (await api<Challenges>('GET', '/challenges')).day;
  }
</script>

<!-- In doubt they are offered, since the server refuses by itself. -->
{#await isSecret().catch(() => false) then secret}
  {#if secret}<p class="card note">{refusalText('still_secret')}</p>{:else}{@render children()}{/if}
{/await}
