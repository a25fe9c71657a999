<!-- @component A one-time link that signs a player in, for one who has no other way back. -->
<script lang="ts">
  import { copy } from '../app/copy';
  import type { SignInLink } from '../protocol/types';
  import { texts } from '../texts/define';
  import Switch from '../ui/Switch.svelte';
  import { client, ConsoleTask } from './client.svelte';

  let { id }: { id: string } = $props();

  const t = texts({
    help: [
      '谁打开这个链接，谁就能用这个账号，所以只私下发给本人。24 小时内有效，只能用一次，会记在日志里。再生成一个，前一个就作废。',
      'Whoever opens the link gets this account, so send it only to its owner. It works once, within 24 hours, and is logged. A new one voids the last.',
    ],
    others: [
      '手机丢了：让原来的设备都下线，找回码作废',
      'The phone is lost: sign out every device, and void the recovery code',
    ],
    issue: ['生成登录链接', 'Make the link'],
    copy: ['复制链接', 'Copy the link'],
  });

  const task = new ConsoleTask();
  let signOutOthers = $state(false);
  let link = $state('');

  async function issue() {
    const body = { sign_out_others: signOutOthers };
    link = (await client.ask<SignInLink>('POST', `/players/${id}/sign-in-link`, body)).link;
  }
</script>

<p>{t.help}</p>
{#if link}
  <output>{link}</output>
  <button class="button primary" onclick={() => copy(link)}>{t.copy}</button>
{:else}
  <Switch name={t.others} bind:on={signOutOthers} />
  <button class="button primary" onclick={() => task.run(issue)}>{t.issue}</button>
{/if}

<style>
  output {
    color: var(--gold);
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
