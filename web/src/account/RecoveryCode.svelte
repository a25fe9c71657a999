<!-- @component Makes or replaces the account's recovery code, and shows it once. -->
<script lang="ts">
  import { account } from '../app/account.svelte';
  import { copy } from '../app/copy';
  import { Task } from '../app/toast.svelte';
  import { api, newKey } from '../protocol/api';
  import type { Code } from '../protocol/types';
  import { texts } from '../texts/define';

  const t = texts({
    make: ['生成找回码', 'Make a recovery code'],
    replace: ['换一个新的找回码（旧的作废）', 'Replace it (the old one stops working)'],
    shownOnce: ['只显示这一次，请现在记下来。', 'It is shown only this once, so note it down now.'],
    unsure: [
      '没收到新的找回码，旧的可能已经作废了。请再点一次。',
      'The new code did not arrive, and the old one may have stopped working. Tap again.',
    ],
    copy: ['复制', 'Copy'],
  });

  const task = new Task();
  let key = newKey();
  let code = $state('');
  let isAwaited = $state(false);

  async function make() {
    // From now on the code on screen may be dead, whether or not an answer comes.
    [code, isAwaited] = ['', true];
    code = (await api<Code>('POST', '/me/recovery-code', undefined, key)).code;
    [key, isAwaited] = [newKey(), false];
    await account.refresh();
  }
</script>

{#if code}
  <div class="row wrap">
    <output class="grow">{code}</output>
    <button class="button" onclick={() => copy(code)}>{t.copy}</button>
  </div>
  <p class="note">{t.shownOnce}</p>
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
