<!-- @component The devices that are signed in to the account, and ways to sign the others out. -->
<script lang="ts">
  import { explain, Task, tell } from '../app/toast.svelte';
  import { api } from '../protocol/api';
  import type { Device } from '../protocol/types';
  import { common } from '../texts/common';
  import { byId, texts } from '../texts/define';
  import { when } from '../texts/times';
  import Dialog from '../ui/Dialog.svelte';

  const t = texts({
    title: ['登录过的设备', 'Signed-in devices'],
    unknown: ['未知设备', 'Unknown device'],
    thisOne: ['正在用的这台', 'This one'],
    seen: [(time: string) => `${time} 用过`, (time: string) => `Last used ${time}`],
    signOut: ['下线', 'Sign out'],
    others: ['让其他设备都下线', 'Sign out all the others'],
    help: [
      '下线后，要用找回码才能再登录。如果别人知道你的找回码，请再换一个新的。',
      'Signing in again takes the recovery code. If someone else knows that code, replace it too.',
    ],
    confirm: ['确定下线', 'Sign out now'],
    done: ['已下线', 'Signed out'],
  });
  const word = byId({
    WeChat: ['微信', 'WeChat'],
    iPhone: ['苹果手机', 'iPhone'],
    Android: ['安卓', 'Android'],
    HarmonyOS: ['鸿蒙', 'HarmonyOS'],
    Windows: ['Windows 电脑', 'Windows'],
    Mac: ['苹果电脑', 'Mac'],
    Huawei: ['华为浏览器', 'Huawei Browser'],
    Xiaomi: ['小米浏览器', 'Mi Browser'],
  });

  const task = new Task();
  const load = () => api<Device[]>('GET', '/me/devices');
  let listing = $state.raw<Device[] | Promise<Device[]>>(load());
  let asked = $state.raw<{ title: string; path: string }>();

  const nameOf = ({ label }: Device) => label.split(' ').map(word).join(' · ') || t.unknown;

  async function signOut(path: string) {
    listing = await api<Device[]>('DELETE', path);
    asked = undefined;
    tell(t.done);
  }
</script>

<section class="card stack">
  <h2>{t.title}</h2>
  {#await listing}
    <p class="note">{common.loading}</p>
  {:then devices}
    {#each devices as device (device.id)}
      <div class="row">
        <div class="grow">
          {nameOf(device)}
          <p class="note">
            {device.is_this ? t.thisOne : device.seen_at ? t.seen(when(device.seen_at)) : ''}
          </p>
        </div>
        {#if !device.is_this}
          <button
            class="button small"
            onclick={() => (asked = { title: nameOf(device), path: `/me/devices/${device.id}` })}
          >
            {t.signOut}
          </button>
        {/if}
      </div>
    {/each}
    {#if devices.length > 2}
      <button class="button" onclick={() => (asked = { title: t.others, path: '/me/devices' })}>
        {t.others}
      </button>
    {/if}
  {:catch error}
    <p class="error" role="alert">{explain(error)}</p>
    <button class="button" onclick={() => (listing = load())}>{common.retry}</button>
  {/await}
</section>

{#if asked}
  {const { title, path } = $derived(asked)}
  <Dialog {title} onclose={() => (asked = undefined)}>
    <p>{t.help}</p>
    <button class="button danger" onclick={() => task.run(() => signOut(path))}>{t.confirm}</button>
  </Dialog>
{/if}
