<!-- @component Makes or replaces the account's recovery code, and shows it once. -->
<script lang="ts">
  import { account } from '../app/account.svelte';
  import { copy } from '../app/copy';
  import { Task } from '../app/toast.svelte';
  import { api, newKey } from '../protocol/api';
  import type { RecoveryKit } from '../protocol/types';
  import { texts } from '../texts/define';
  import RecoveryPicture from './RecoveryPicture.svelte';

  const t = texts({
    make: ['生成找回码', 'Make a recovery code'],
    replace: ['换一个新的找回码（旧的作废）', 'Replace it (the old one stops working)'],
    shownOnce: ['只显示这一次，请现在记下来。', 'It is shown only this once, so note it down now.'],
    unsure: [
      '没收到新的找回码，旧的可能已经作废了。请再点一次。',
      'The new code did not arrive, and the old one may have stopped working. Tap again.',
    ],
    picture: ['存成图片', 'Save as a picture'],
    copy: ['复制', 'Copy'],
  });

  const task = new Task();
  let key = newKey();
  let kit = $state.raw<RecoveryKit>();
  let showsPicture = $state(false);
  let isAwaited = $state(false);

  async function make() {
    // From now on the code on screen may be dead, whether or not an answer comes.
    [kit, isAwaited] = [undefined, true];
    kit = await api<RecoveryKit>('POST', '/me/recovery-code', undefined, key);
    [key, isAwaited] = [newKey(), false];
    await account.refresh();
  }
</script>

{#if kit}
  {const { code } = $derived(kit)}
  <div class="row wrap">
    <output class="grow">{code}</output>
    <button class="button" onclick={() => copy(code)}>{t.copy}</button>
  </div>
  <p class="note">{t.shownOnce}</p>
  <button class="button primary" onclick={() => (showsPicture = true)}>{t.picture}</button>
  {#if showsPicture}<RecoveryPicture {kit} onclose={() => (showsPicture = false)} />{/if}
{:else if isAwaited && !task.busy && account.me?.has_recovery_code}
  <p class="error" role="alert">{t.unsure}</p>
{/if}
<button class="button" onclick={() => task.run(make)}>
  {account.me?.has_recovery_code ? t.replace : t.make}
</button>

<style>
  output {
    color: var(--gold);
    font:
      700 1.15em ui-monospace,
      monospace;
    user-select: all;
  }
</style>
