<script lang="ts">
  import { account } from '../app/account.svelte';
  import { go } from '../app/router.svelte';
  import { limitText, MAX_NAME } from '../app/text';
  import { Task } from '../app/toast.svelte';
  import { api, newKey } from '../protocol/api';
  import type { Created } from '../protocol/types';
  import { texts } from '../texts/define';
  import NameField from '../ui/NameField.svelte';
  import Page from '../ui/Page.svelte';
  import Switch from '../ui/Switch.svelte';
  import { t as words } from './texts';

  const t = texts({
    title: ['建个亲友圈', 'Found a circle'],
    what: [
      '把一个链接发到群里，以后天天用它：看得到谁在线，点一下就入座，人齐了自动开打，每天每周的总分都记着。',
      'Send one link to your family’s chat, and use it from then on. Everyone sees who is online and sits down with a tap. Full tables start by themselves, and the totals are kept.',
    ],
    example: ['比如：张家麻将馆', 'Such as: The Zhang family'],
    found: ['建好了', 'Found it'],
  });

  const [task, key] = [new Task(), newKey()];
  let name = $state('');
  let approval = $state(false);

  async function found() {
    await account.ensure();
    const { id } = await api<Created>('POST', '/circles', { name, approval }, key);
    go(`/circle/${id}`, { replace: true });
  }
</script>

<Page title={t.title}>
  <form class="card stack" onsubmit={(event) => (event.preventDefault(), task.run(found))}>
    <p>{t.what}</p>
    <label>
      <b>{words.circleName}</b>
      <input type="text" placeholder={t.example} bind:value={name} {@attach limitText(MAX_NAME)} />
    </label>
    <NameField />
    <Switch name={words.approval} help={words.approvalHelp} bind:on={approval} />
    <button class="button primary" disabled={task.busy}>{t.found}</button>
  </form>
</Page>

<style>
  input {
    margin-top: 4px;
  }
</style>
