<!-- @component Asks a newcomer for a nickname. It shows nothing to someone who has one. -->
<script lang="ts">
  import { account } from '../app/account.svelte';
  import { invitation } from '../app/invitation.svelte';
  import { limitText, MAX_NAME } from '../app/text';
  import { api } from '../protocol/api';
  import type { AboutServer } from '../protocol/types';
  import { common } from '../texts/common';
  import { pick } from '../texts/define';
  import { refusalText } from '../texts/refusals';

  // If this cannot be read, the server says the same when the name is sent.
  const isInviteOnly = () =>
    api<AboutServer>('GET', '/about').then(
      (about) => about.invite_only,
      () => false,
    );
</script>

{#if account.me === undefined && account.fault}
  <p class="note" role="status">{common.offline}</p>
{:else if account.isNewcomer}
  {#if account.me === null && !invitation()}
    {#await isInviteOnly() then isNeeded}
      {#if isNeeded}<p role="status">{refusalText('not_invited')}</p>{/if}
    {/await}
  {/if}
  <label>
    <span>{common.nickname}</span>
    <input
      id="nickname"
      type="text"
      autocomplete="nickname"
      placeholder={pick(['起个名字就能玩，不用注册', 'A name is all you need'])}
      bind:value={account.typedName}
      {@attach limitText(MAX_NAME)}
    />
  </label>
{/if}

<style>
  span {
    display: block;
    margin-bottom: 4px;
    font-weight: 600;
  }
</style>
