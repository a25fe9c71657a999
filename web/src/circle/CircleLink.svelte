<!-- @component `/c/CODE`: the circle's page for a member, and its invitation for anyone else. -->
<script lang="ts">
  import { api, Refusal } from '../protocol/api';
  import type { CircleInvitation } from '../protocol/types';
  import Loading from '../ui/Loading.svelte';
  import Doorway from './Doorway.svelte';
  import Inside from './Inside.svelte';
  import Shut from './Shut.svelte';
  import { t } from './texts';

  let { at }: { at: string[] } = $props();

  const code = $derived(at[0] ?? '0');
  let joined = $state<string>();

  const load = () =>
    api<CircleInvitation>('GET', `/circle-invitations/${code}`).catch((error) => {
      if (error instanceof Refusal && error.code === 'no_circle') return null;
      throw error;
    });
</script>

<Loading title={t.circle} {load}>
  {#snippet children(invitation)}
    {const id = $derived(joined ?? invitation?.id)}
    {#if id}
      <Inside {id} />
    {:else if invitation}
      <Doorway {code} {invitation} onenter={(id) => (joined = id)} />
    {:else}
      <Shut reason="no_circle" />
    {/if}
  {/snippet}
</Loading>
