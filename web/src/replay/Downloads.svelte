<!-- @component The files of a match or a circle. Their links need no cookie, since WeChat hands a download to another browser. -->
<script lang="ts">
  import { copy } from '../app/copy';
  import { prefs } from '../app/prefs.svelte';
  import { Task } from '../app/toast.svelte';
  import { api } from '../protocol/api';
  import type { DownloadTicket } from '../protocol/types';
  import { texts } from '../texts/define';
  import Dialog from '../ui/Dialog.svelte';

  interface Props {
    /** The route of what they belong to. */
    of: string;
    /** Each one's title, by its name. */
    files: Record<string, string>;
    query?: string;
  }

  let { of, files, query }: Props = $props();

  const inWeChat = texts({
    help: [
      '微信里不能直接下载文件。请复制链接，粘贴到手机的浏览器里打开，10 分钟内有效。',
      'WeChat does not download files itself. Copy the link, and open it in your browser within 10 minutes.',
    ],
    copy: ['复制下载链接', 'Copy the download link'],
    tryHere: ['试试直接下载', 'Try to download here'],
  });

  const task = new Task();
  let offered = $state<{ title: string; link: string }>();

  function download(title: string, file: string) {
    task.run(async () => {
      const { ticket } = await api<DownloadTicket>('POST', `${of}/download-ticket`);
      const asked = [query, `language=${prefs.language}`, `ticket=${ticket}`].filter(Boolean).join('&');
      const link = `${location.origin}/api${of}/${file}?${asked}`;
      // On an iPhone, WeChat ignores a download without a word.
      if (navigator.userAgent.includes('MicroMessenger')) offered = { title, link };
      else Object.assign(document.createElement('a'), { href: link, download: '' }).click();
    });
  }
</script>

<div class="row wrap">
  {#each Object.entries(files) as [file, title] (file)}
    <button class="button grow" onclick={() => download(title, file)}>{title}</button>
  {/each}
</div>

{#if offered}
  <Dialog title={offered.title} onclose={() => (offered = undefined)}>
    <p>{inWeChat.help}</p>
    <button class="button primary" onclick={() => copy(offered!.link)}>{inWeChat.copy}</button>
    <a class="button" href={offered.link} download>{inWeChat.tryHere}</a>
    <p class="note link">{offered.link}</p>
  </Dialog>
{/if}

<style>
  .link {
    word-break: break-all;
    user-select: all;
  }
</style>
