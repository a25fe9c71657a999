<!-- @component On every screen: a phone waits to be confirmed, or one has come to this account. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { account } from '../app/account.svelte';
  import { tellOverDialog, toast } from '../app/toast.svelte';
  import Icon from '../ui/Icon.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { headlineOf, news } from './news.svelte';

  const isSignedIn = $derived(!!account.me);
  const headline = $derived(news.next && headlineOf(news.next));
  const close = () => (news.opened = undefined);

  $effect(() => (isSignedIn ? untrack(() => news.follow()) : undefined));
  $effect(() => {
    if (headline) untrack(() => news.opened || tellOverDialog(headline));
  });
</script>

<!-- The table, which hosts toasts, has a NewsButton that covers no tile. -->
<div aria-live="polite">
  {#if headline && !news.opened && !toast.hosted}
    <button class="button primary" onclick={() => (news.opened = news.next)}>
      <span>{headline}</span><Icon name="forward" />
    </button>
  {/if}
</div>

{#if news.opened && 'players' in news.opened}
  {const prompt = news.opened}
  <Lazy load={() => import('./ConfirmDialog.svelte')} onfail={close}>
    {#snippet children(ConfirmDialog)}<ConfirmDialog
        {prompt}
        players={prompt.players}
        onclose={close}
      />{/snippet}
  </Lazy>
{:else if news.opened}
  {const device = news.opened}
  <Lazy load={() => import('./NewDeviceDialog.svelte')} onfail={close}>
    {#snippet children(NewDeviceDialog)}<NewDeviceDialog {device} onclose={close} />{/snippet}
  </Lazy>
{/if}

<style>
  button {
    position: fixed;
    top: calc(env(safe-area-inset-top) + 4px);
    left: 50%;
    z-index: 59;
    width: max-content;
    max-width: calc(100% - 96px);
    padding: 0.2em 0.4em 0.2em 0.8em;
    font-size: 1rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  button,
  button:active {
    transform: translateX(-50%);
  }
</style>
