<!-- @component Asks a newcomer for a nickname. It shows nothing to someone who has one. -->
<script lang="ts">
  import { account } from '../app/account.svelte';
  import { limitText, MAX_NAME } from '../app/text';
  import { common } from '../texts/common';
  import { pick } from '../texts/define';
</script>

{#if account.me === undefined && account.fault}
  <p class="note" role="status">{common.offline}</p>
{:else if account.isNewcomer}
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
