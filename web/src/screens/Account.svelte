<script lang="ts">
  import AccountUnknown from '../account/AccountUnknown.svelte';
  import ComeBack from '../account/ComeBack.svelte';
  import Devices from '../account/Devices.svelte';
  import NewPhones from '../account/NewPhones.svelte';
  import { news } from '../account/news.svelte';
  import PhotoChoice from '../account/PhotoChoice.svelte';
  import RecoveryCode from '../account/RecoveryCode.svelte';
  import SignInByCode from '../account/SignInByCode.svelte';
  import { account } from '../app/account.svelte';
  import { invitation } from '../app/invitation.svelte';
  import { go } from '../app/router.svelte';
  import { limitText, MAX_NAME } from '../app/text';
  import { explain, Task, tell } from '../app/toast.svelte';
  import SoundSettings from '../sound/SoundSettings.svelte';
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
    noCode: ['没有找回码', 'No recovery code?'],
    noCodeHelp: [
      '原来的手机或者亲友圈的圈主确认一下，也能找回原来的账号。',
      'Your old phone, or your circle’s owner, can confirm that an account is yours.',
    ],
    byLink: [
      '点开家人发的亲友圈或房间链接，再点“换了手机？找回账号”。',
      'Open the link of your family’s circle or room, and tap “New phone? Get your account back”.',
    ],
    install: ['添加到主屏幕', 'Add to your Home Screen'],
    installHelp: [
      'iPhone、iPad：在 Safari 里点“分享”，再点“添加到主屏幕”。安卓：点浏览器菜单里的“添加到主屏幕”。',
      'iPhone and iPad: in Safari, tap Share, then Add to Home Screen. Android: use Add to Home screen in the browser’s menu.',
    ],
    delete: ['永久删除账号', 'Delete my account'],
    deleteHelp: [
      '昵称、头像、照片和找回码会被永久删除。别人的战绩里，你会显示为“已注销”。',
      'Your nickname, avatar, photo and recovery code are erased for good. In others’ matches you will appear as “Deleted”.',
    ],
    deleteForGood: ['确定永久删除', 'Delete it for good'],
  });

  const task = new Task();
  // Apart from the rest of the account, so that a new avatar does not wipe a name that is being typed.
  const name = $derived(account.me?.name);
  const arrivals = $derived(news.all.new_devices.length);
  /** Of the room or the circle whose link this phone last opened. */
  const code = $derived(account.me || invitation().includes('-') ? '' : invitation());
  let deleting = $state(false);

  const tellWhy = (error: unknown) => tell(explain(error));
</script>

{#if account.me === undefined}
  <AccountUnknown title={t.title} />
{:else}
  <Page title={t.title} wide>
    {#if account.me}
      {const me = $derived(account.me)}
      <section class="card stack">
        <OneField
          label={common.nickname}
          action={t.save}
          value={name}
          onenter={(name) => account.change({ name }).then(() => tell(t.saved), tellWhy)}
          {@attach limitText(MAX_NAME)}
        />
        <PhotoChoice />
        <div class="avatars">
          {#each AVATARS as avatar (avatar)}
            <button
              aria-label={t.avatar(avatar + 1)}
              aria-pressed={avatar === me.avatar && !me.photo}
              onclick={() => account.change({ avatar }).catch(tellWhy)}
            >
              <Avatar profile={{ name: me.name, avatar, bot: null, looks: me.looks }} />
            </button>
          {/each}
        </div>
      </section>
      <NewPhones />
      <section class="card stack">
        <h2>{t.recovery}</h2>
        <p class="note">{t.recoveryHelp}</p>
        <RecoveryCode />
      </section>
      <section class="card"><SoundSettings open /></section>
      {#key arrivals}<Devices />{/key}
    {/if}
    <SignInByCode />
    <section class="card stack">
      <h2>{t.noCode}</h2>
      {#if account.me || code}
        <p class="note">{t.noCodeHelp}</p>
        <ComeBack {code} />
      {:else}
        <p>{t.byLink}</p>
      {/if}
    </section>
    <section class="card stack">
      <h2>{t.install}</h2>
      <p class="note">{t.installHelp}</p>
    </section>
    {#if account.me}
      <button class="button danger" onclick={() => (deleting = true)}>{t.delete}</button>
    {/if}
  </Page>
{/if}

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
</style>
