<!-- @component Downloads all of the server's data as it is now. -->
<script lang="ts">
  import { tell } from '../app/toast.svelte';
  import { Refusal } from '../protocol/api';
  import type { Problem } from '../protocol/types';
  import { texts } from '../texts/define';
  import { ConsoleTask } from './client.svelte';

  const t = texts({
    download: ['下载备份', 'Download a backup'],
    working: ['正在备份…', 'Backing up…'],
    help: [
      '在服务器以外再存一份。里面有全部数据，也有还没打完的牌，别发给别人。',
      'Keep a copy away from the server. It holds all data, hands in play too, so give it to nobody.',
    ],
    inWeChat: [
      '微信里不能下载备份。请点右上角“…”，选“在浏览器打开”，再登录下载。',
      'WeChat cannot download a backup. Open this page in a browser from the … menu, and sign in there.',
    ],
    done: [(name: string) => `备份已开始下载：${name}`, (name: string) => `Downloading ${name}`],
  });

  const SECONDS_TO_SAVE = 60;
  const inWeChat = navigator.userAgent.includes('MicroMessenger');
  const task = new ConsoleTask();

  // Not through `api`, which reads JSON and soon gives up.
  async function download() {
    const offline = () => Promise.reject(new Refusal('offline'));
    const response = await fetch('/api/console/backup', { method: 'POST' }).catch(offline);
    if (!response.ok) {
      const problem: Problem = await response.json().catch(offline);
      throw new Refusal(problem.error, problem.message);
    }
    const href = URL.createObjectURL(await response.blob().catch(offline));
    const name = response.headers.get('Content-Disposition')?.split('"')[1] ?? 'paiyou.db';
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), SECONDS_TO_SAVE * 1000);
    tell(t.done(name));
  }
</script>

<section class="card row">
  <p class="grow note">{inWeChat ? t.inWeChat : t.help}</p>
  {#if !inWeChat}
    <button class="button small" disabled={task.busy} onclick={() => task.run(download)}>
      {task.busy ? t.working : t.download}
    </button>
  {/if}
</section>

<style>
  button {
    flex: none;
  }
</style>
