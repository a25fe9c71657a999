<!-- @component A room's address: its invitation until we have a seat or choose to watch, then the room itself. -->
<script lang="ts">
  import ComeBack from '../account/ComeBack.svelte';
  import { openGame } from '../games';
  import { api } from '../protocol/api';
  import type { Invitation } from '../protocol/types';
  import { common, spacedCode } from '../texts/common';
  import Loading from '../ui/Loading.svelte';
  import Doorstep from './Doorstep.svelte';
  import Inside from './Inside.svelte';

  let { at }: { at: string[] } = $props();

  const code = $derived(at[0] ?? '');
  let entered = $state(history.state === 'watching');

  /** Counts the times that a watcher has gone back to the invitation, which is then read afresh. */
  let visit = $state(0);

  function toDoorstep() {
    history.replaceState(null, '');
    entered = false;
    visit++;
  }

  async function load() {
    const invitation = await api<Invitation>('GET', `/rooms/${code || 0}`);
    await openGame(invitation.settings.rules);
    return invitation;
  }
</script>

{#key visit}
  <Loading title="{common.roomCode} {spacedCode(code)}" {load}>
    {#snippet children(invitation)}
      {#if invitation.seated || entered}
        <Inside {invitation} onsit={toDoorstep} />
      {:else}
        <Doorstep {invitation} onenter={() => (entered = true)} />
      {/if}
    {/snippet}
    {#snippet remedy(refusal)}
      {#if refusal === 'members_only'}<ComeBack {code} />{/if}
    {/snippet}
  </Loading>
{/key}
