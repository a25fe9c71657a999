<script lang="ts">
  import { texts } from '../texts/define';
  import { client, ConsoleTask } from './client.svelte';
  import Field from './Field.svelte';
  import { refusals } from './texts';

  const t = texts({
    credential: ['管理密码', 'Credential'],
    signIn: ['登录', 'Sign in'],
    how: [
      '这里是给管理员用的。在服务器上运行这条命令，就能拿到管理密码：',
      'This is for whoever runs the server. To get a credential, run this there:',
    ],
  });

  const task = new ConsoleTask();
  let credential = $state('');
</script>

<form class="card stack" onsubmit={task.onsubmit(() => client.signIn(credential))}>
  {#if client.isOff}<h2>{refusals.console_off}</h2>{/if}
  <p>{t.how}</p>
  <code>paiyou admin</code>
  <Field name={t.credential}>
    <input
      type="password"
      required
      maxlength="60"
      autocomplete="current-password"
      placeholder="XXXX-XXXX-XXXX-XXXX"
      bind:value={credential}
    />
  </Field>
  <button class="button primary">{t.signIn}</button>
</form>

<style>
  code {
    color: var(--gold);
    user-select: all;
  }
</style>
