<!-- @component After a match, offers a recovery code to a player whom no circle's owner could bring back. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { account } from '../app/account.svelte';
  import { recall, remember } from '../app/storage';
  import { Task } from '../app/toast.svelte';
  import { api, newKey } from '../protocol/api';
  import type { OwnCircle, RecoveryKit } from '../protocol/types';
  import { texts } from '../texts/define';
  import Lazy from '../ui/Lazy.svelte';

  const t = texts({
    why: ['存一张图片，换了手机也能找回战绩。', 'Save one picture, and a new phone gets your account back.'],
    save: ['保存找回码', 'Save a recovery code'],
    no: ['不用了', 'No, thanks'],
  });

  const task = new Task();
  const key = newKey();
  let isOffered = $state(false);
  let kit = $state.raw<RecoveryKit>();
  let isShown = $state(false);

  onMount(() => {
    if (account.me?.has_recovery_code || recall('recoveryDeclined', false)) return;
    // The account is read anew, so that a code made on another device is not replaced.
    Promise.all([api<OwnCircle[]>('GET', '/circles'), account.refresh()]).then(
      ([circles]) =>
        (isOffered = !account.me?.has_recovery_code && !circles.some((each) => each.owner_may_confirm)),
      () => undefined, // The next match offers it.
    );
  });

  async function show() {
    kit ??= await api<RecoveryKit>('POST', '/me/recovery-code', undefined, key);
    isShown = true;
    await account.refresh();
  }

  const close = () => (isShown = false);

  function decline() {
    remember('recoveryDeclined', true);
    isOffered = false;
  }
</script>

{#if isOffered}
  <section class="card row wrap">
    <p>{t.why}</p>
    <button class="button small grow" onclick={() => task.run(show)}>{t.save}</button>
    {#if !kit}<button class="button small" onclick={decline}>{t.no}</button>{/if}
  </section>
{/if}

{#if kit && isShown}
  {const made = $derived(kit)}
  <Lazy load={() => import('./RecoveryPicture.svelte')} onfail={close}>
    {#snippet children(RecoveryPicture)}<RecoveryPicture kit={made} onclose={close} />{/snippet}
  </Lazy>
{/if}

<style>
  section {
    grid-column: 1 / -1;
    gap: 6px 8px;
    padding-block: 8px;
  }

  p {
    flex: 9 1 19em;
    font-size: 0.9em;
  }
</style>
