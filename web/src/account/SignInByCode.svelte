<!-- @component Signs in with a recovery code. A phone that has an account of its own is asked first. -->
<script lang="ts">
  import { account } from '../app/account.svelte';
  import { go } from '../app/router.svelte';
  import { Task, tell } from '../app/toast.svelte';
  import { common } from '../texts/common';
  import { texts } from '../texts/define';
  import Dialog from '../ui/Dialog.svelte';
  import OneField from '../ui/OneField.svelte';
  import RecoveryCode from './RecoveryCode.svelte';

  const t = texts({
    title: ['用找回码登录', 'Sign in with a recovery code'],
    help: ['在原来的手机上打开“我的账号”，生成找回码。', 'Make one on your other device, under My account.'],
    code: ['找回码', 'Recovery code'],
    empty: ['请先填写找回码。', 'Enter the recovery code first.'],
    signIn: ['登录', 'Sign in'],
    ask: ['要换号吗？', 'Change accounts?'],
    present: [
      (name: string) => `现在登录的是“${name}”。`,
      (name: string) => `You are signed in as “${name}”.`,
    ],
    loss: [
      '换号后，这个账号的战绩会找不回来，请先保存找回码。',
      'Once you change, this account and its matches are lost, unless you have saved its recovery code.',
    ],
    seated: ['这个账号还坐在一个房间里。', 'It still has a seat in a room.'],
    change: ['确定换号', 'Change accounts'],
  });

  const task = new Task();
  // A recovery code's picture leads here with the code, which should not stay in the browser's history.
  const scanned = location.hash.slice(1, 20);
  if (scanned) history.replaceState(null, '', location.pathname);
  let entered = $state(account.me ? scanned : '');

  const signIn = (code: string) => task.run(() => account.recover(code).then(() => go('/')));

  function enter(code: string) {
    if (!code) tell(t.empty);
    else if (account.me) entered = code;
    else signIn(code);
  }
</script>

<section class="card stack">
  <h2>{t.title}</h2>
  <p class="note">{t.help}</p>
  <OneField
    label={t.code}
    action={t.signIn}
    value={scanned}
    maxlength={40}
    autocapitalize="characters"
    spellcheck="false"
    placeholder="XXXX-XXXX-XXXX-XXXX"
    onenter={enter}
  />
</section>

{#if entered && account.me}
  <Dialog title={t.ask} onclose={() => (entered = '')}>
    <p>{t.present(account.me.name)} {account.me.room ? t.seated : ''}</p>
    <p>{t.loss}</p>
    <RecoveryCode />
    <div class="row">
      <button class="button grow" onclick={() => (entered = '')}>{common.cancel}</button>
      <button class="button danger grow" onclick={() => signIn(entered)}>{t.change}</button>
    </div>
  </Dialog>
{/if}
