<script lang="ts">
  import { account } from '../app/account.svelte';
  import { copy } from '../app/copy';
  import { go } from '../app/router.svelte';
  import { Task, tell } from '../app/toast.svelte';
  import { api } from '../protocol/api';
  import type { Code } from '../protocol/types';
  import { common } from '../texts/common';
  import { texts } from '../texts/define';
  import Avatar from '../ui/Avatar.svelte';
  import { AVATARS } from '../ui/avatars';
  import Dialog from '../ui/Dialog.svelte';
  import OneField from '../ui/OneField.svelte';
  import Page from '../ui/Page.svelte';

  const t = texts({
    title: ['我的账号', 'My account'],
    save: ['保存', 'Save'],
    saved: ['已保存', 'Saved'],
    avatar: [(n: number) => `头像 ${n}`, (n: number) => `Avatar ${n}`],
    recovery: ['找回码', 'Recovery code'],
    recoveryHelp: [
      '换手机、换浏览器或添加到主屏幕后，用找回码登录同一个账号。别告诉别人。',
      'It brings this account to another phone, another browser or a Home Screen app. Keep it to yourself.',
    ],
    makeCode: ['生成找回码', 'Make a recovery code'],
    replaceCode: ['换一个新的（旧的作废）', 'Replace it (the old one stops working)'],
    shownOnce: ['只显示这一次，请现在记下来。', 'It is shown only this once, so note it down now.'],
    copy: ['复制', 'Copy'],
    use: ['用找回码登录', 'Sign in with a recovery code'],
    useHelp: [
      '在原来的手机上打开“我的账号”，生成找回码。',
      'Make one on your other device, under My account.',
    ],
    useWarning: [
      '登录后，现在这个账号只能用它自己的找回码找回。',
      'Afterwards, only its own code can bring the present account back.',
    ],
    signIn: ['登录', 'Sign in'],
    install: ['添加到主屏幕', 'Add to your Home Screen'],
    installHelp: [
      'iPhone、iPad：在 Safari 里点“分享”，再点“添加到主屏幕”。安卓：点浏览器菜单里的“添加到主屏幕”。',
      'iPhone and iPad: in Safari, tap Share, then Add to Home Screen. Android: use Add to Home screen in the browser’s menu.',
    ],
    delete: ['注销账号', 'Delete my account'],
    deleteHelp: [
      '昵称、头像和找回码会被永久删除。别人的战绩里，你会显示为“已注销”。',
      'Your nickname, avatar and recovery code are erased for good. In others’ matches you will appear as “Deleted”.',
    ],
    deleteForGood: ['确定注销', 'Delete it for good'],
  });

  const task = new Task();
  let newCode = $state('');
  let deleting = $state(false);

  async function makeCode() {
    newCode = (await api<Code>('POST', '/me/recovery-code')).code;
    await account.refresh();
  }
</script>

<Page title={t.title} wide>
  {#if account.me}
    {const me = $derived(account.me)}
    <section class="card stack">
      <OneField
        label={common.nickname}
        action={t.save}
        maxlength={12}
        value={me.name}
        onenter={(name) => task.run(() => account.change({ name }).then(() => tell(t.saved)))}
      />
      <div class="avatars">
        {#each AVATARS as avatar (avatar)}
          <button
            aria-label={t.avatar(avatar + 1)}
            aria-pressed={avatar === me.avatar}
            onclick={() => task.run(() => account.change({ avatar }))}
          >
            <Avatar profile={{ name: me.name, avatar, bot: null, looks: me.looks }} />
          </button>
        {/each}
      </div>
    </section>
    <section class="card stack">
      <h2>{t.recovery}</h2>
      <p class="note">{t.recoveryHelp}</p>
      {#if newCode}
        <div class="row wrap">
          <output class="grow">{newCode}</output>
          <button class="button" onclick={() => copy(newCode)}>{t.copy}</button>
        </div>
        <p class="note">{t.shownOnce}</p>
      {/if}
      <button class="button" onclick={() => task.run(makeCode)}>
        {me.has_recovery_code ? t.replaceCode : t.makeCode}
      </button>
    </section>
  {/if}
  <section class="card stack">
    <h2>{t.use}</h2>
    <p class="note">{t.useHelp} {account.me ? t.useWarning : ''}</p>
    <OneField
      label={t.recovery}
      action={t.signIn}
      maxlength={40}
      autocapitalize="characters"
      spellcheck="false"
      placeholder="XXXX-XXXX-XXXX-XXXX"
      onenter={(code) => task.run(() => account.recover(code).then(() => go('/')))}
    />
  </section>
  <section class="card stack">
    <h2>{t.install}</h2>
    <p class="note">{t.installHelp}</p>
  </section>
  {#if account.me}
    <button class="button danger" onclick={() => (deleting = true)}>{t.delete}</button>
  {/if}
</Page>

{#if deleting}
  <Dialog title={t.delete} onclose={() => (deleting = false)}>
    <p>{t.deleteHelp}</p>
    <button class="button danger" onclick={() => task.run(() => account.delete().then(() => go('/')))}>
      {t.deleteForGood}
    </button>
  </Dialog>
{/if}

<style>
  .avatars {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 10px 0;
    justify-items: center;
    --avatar: 46px;
  }

  .avatars button {
    border-radius: 50%;
  }

  [aria-pressed='true'] {
    box-shadow:
      0 0 0 2px var(--panel),
      0 0 0 5px var(--gold);
  }

  output {
    color: var(--gold);
    font:
      700 1.15em ui-monospace,
      monospace;
    user-select: all;
  }
</style>
