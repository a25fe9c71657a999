<!-- @component The server's own invitation, where a newcomer needs one. -->
<script lang="ts">
  import { copy } from '../app/copy';
  import type { ConsoleInvitation } from '../protocol/types';
  import { common } from '../texts/common';
  import { texts } from '../texts/define';
  import Dialog from '../ui/Dialog.svelte';
  import { client, ConsoleTask, why } from './client.svelte';

  const t = texts({
    title: ['邀请链接', 'Invitation'],
    help: [
      '新来的人要点这个链接，或者房间的链接，才能进来。',
      'A newcomer needs this link, or a room’s, to get in.',
    ],
    copy: ['复制链接', 'Copy the link'],
    replace: ['换一个', 'Replace it'],
    replaceHelp: [
      '换了以后，旧链接就不能用了。已经进来的人不受影响。',
      'The old link stops working. Those who are already in keep their accounts.',
    ],
    confirm: ['确定换一个', 'Replace it now'],
  });

  const task = new ConsoleTask();
  const load = () => client.ask<ConsoleInvitation>('GET', '/invitation');
  let shown = $state.raw(load());
  let replacing = $state('');

  async function replace() {
    // If the answer is lost, the link on screen may be dead, so the answer takes its place either way.
    shown = client.ask('POST', '/invitation', { replaces: replacing });
    replacing = '';
    await shown;
  }
</script>

{#await shown then { code, link, invite_only }}
  {#if invite_only}
    <section class="card stack">
      <h2>{t.title}</h2>
      <p class="note">{t.help}</p>
      <output>{link}</output>
      <div class="row">
        <button class="button grow" onclick={() => copy(link)}>{t.copy}</button>
        <button class="button grow" onclick={() => (replacing = code)}>{t.replace}</button>
      </div>
    </section>
  {/if}
{:catch error}
  <section class="card stack">
    <h2>{t.title}</h2>
    <p class="error" role="alert">{why(error)}</p>
    <button class="button" onclick={() => (shown = load())}>{common.retry}</button>
  </section>
{/await}

{#if replacing}
  <Dialog title={t.title} onclose={() => (replacing = '')}>
    <p>{t.replaceHelp}</p>
    <button class="button danger" onclick={() => task.run(replace)}>{t.confirm}</button>
  </Dialog>
{/if}

<style>
  output {
    color: var(--gold);
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
