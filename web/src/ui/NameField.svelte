<!-- @component Asks a newcomer for a nickname. It shows nothing to someone who has one. -->
<script lang="ts">
  import { account } from '../app/account.svelte';
  import { common } from '../texts/common';
  import { pick } from '../texts/define';
</script>

{#if account.isNewcomer}
  <label>
    <span>{common.nickname}</span>
    <input
      id="nickname"
      type="text"
      maxlength="12"
      autocomplete="nickname"
      placeholder={pick(['起个名字就能玩，不用注册', 'A name is all you need'])}
      bind:value={account.typedName}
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
