<!-- @component The devices that are signed in to the account, and ways to sign the others out. -->
<script lang="ts">
  import { explain, Task, tell } from '../app/toast.svelte';
  import { api } from '../protocol/api';
  import type { Device } from '../protocol/types';
  import { common } from '../texts/common';
  import { texts } from '../texts/define';
  import { when } from '../texts/times';
  import Dialog from '../ui/Dialog.svelte';
  import { deviceName } from './texts';

  const t = texts({
    title: ['登录过的设备', 'Signed-in devices'],
    thisOne: ['正在用的这台', 'This one'],
    seen: [(time: string) => `${time} 用过`, (time: string) => `Last used ${time}`],
    signOut: ['下线', 'Sign out'],
    others: ['让其他设备都下线', 'Sign out all the others'],
    help: [
      '下线后，那台设备要重新找回账号才能用。如果别人知道你的找回码，请再换一个新的。',
      'It will have to get the account back as a new phone does. If someone else knows your recovery code, replace it too.',
    ],
    confirm: ['确定下线', 'Sign out now'],
    done: ['已下线', 'Signed out'],
  });

  const task = new Task();
  const load = () => api<Device[]>('GET', '/me/devices');
  let listing = $state.raw<Device[] | Promise<Device[]>>(load());
  let asked = $state.raw<{ title: string; path: string }>();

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
          {deviceName(device.label)}
          <p class="note">
            {device.is_this ? t.thisOne : device.seen_at ? t.seen(when(device.seen_at)) : ''}
          </p>
        </div>
        {#if !device.is_this}
          <button
            class="button small"
            onclick={() => (asked = { title: deviceName(device.label), path: `/me/devices/${device.id}` })}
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
