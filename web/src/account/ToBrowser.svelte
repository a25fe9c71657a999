<!-- @component Inside WeChat, offers to carry the account to the phone's own browser. -->
<script lang="ts">
  import { Task } from '../app/toast.svelte';
  import { inWeChat } from '../app/wechat';
  import { api } from '../protocol/api';
  import type { SignInLink } from '../protocol/types';
  import { pick } from '../texts/define';

  const task = new Task();

  async function leave() {
    const { code } = await api<SignInLink>('POST', '/me/sign-in-link');
    // A real visit, so that WeChat's menu is sure to have this address.
    location.assign(`/k/${code}`);
  }
</script>

{#if inWeChat}
  <button class="button" onclick={() => task.run(leave)}>
    {pick(['到浏览器里玩（账号带过去）', 'Continue in the browser'])}
  </button>
{/if}
