<script lang="ts">
  import type { Snippet } from 'svelte';
  import { common } from '../texts/common';
  import Icon from './Icon.svelte';

  interface Props {
    title: string;
    /** Without it, the dialog stays until its cause has gone. */
    onclose?: () => void;
    children: Snippet;
  }

  let { title, onclose, children }: Props = $props();

  function show(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    return () => {
      // A toast that stood over this dialog outlasts it.
      document.body.append(...dialog.querySelectorAll(':scope > [role=status]'));
      setTimeout(
        () => opener instanceof HTMLElement && document.activeElement === document.body && opener.focus(),
      );
    };
  }
</script>

<dialog
  aria-label={title}
  {@attach show}
  onclose={({ currentTarget }) =>
    onclose ? onclose() : currentTarget.isConnected && currentTarget.showModal()}
  onclick={({ target, currentTarget }) => target === currentTarget && onclose?.()}
>
  <header class="row">
    <h2 class="grow">{title}</h2>
    {#if onclose}
      <button class="icon-button" aria-label={common.close} onclick={onclose}><Icon name="close" /></button>
    {/if}
  </header>
  <div class="stack">{@render children()}</div>
</dialog>

<style>
  dialog {
    width: 32rem;
    max-width: calc(100% - 2 * max(8px, env(safe-area-inset-left), env(safe-area-inset-right)));
    max-height: calc(100% - 2 * max(8px, env(safe-area-inset-top), env(safe-area-inset-bottom)));
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 18px;
    background: var(--panel);
    color: var(--text);
    font-size: 1rem;
    overscroll-behavior: contain;
  }

  dialog::backdrop {
    background: rgb(0 0 0 / 50%);
  }

  header {
    position: sticky;
    top: 0;
    z-index: 1;
    min-height: 50px;
    padding: 3px 4px 3px 16px;
    background: var(--panel);
  }

  .stack {
    padding: 2px 16px 16px;
  }
</style>
