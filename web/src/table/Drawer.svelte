<!-- @component A panel beside the table. The table makes room for it, so play stays in view and in reach. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { common } from '../texts/common';
  import Icon from '../ui/Icon.svelte';

  let { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props();

  function takeFocus(panel: HTMLElement) {
    const opener = document.activeElement;
    panel.focus();
    return () => opener instanceof HTMLElement && opener.focus();
  }
</script>

<div
  class="drawer"
  role="dialog"
  aria-label={title}
  tabindex="-1"
  onkeydown={({ key }) => key === 'Escape' && onclose()}
  {@attach takeFocus}
>
  <button class="icon-button" aria-label={common.close} onclick={onclose}><Icon name="close" /></button>
  <div class="stack">{@render children()}</div>
</div>

<style>
  .drawer {
    position: relative;
    z-index: 1;
    display: flex;
    flex: 0 0 max(230px, 33%);
    flex-direction: row-reverse;
    min-width: 0;
    min-height: 0;
    background: var(--panel);
    box-shadow: 0 0 0 1px var(--line);
    font-size: 15px;
    -webkit-user-select: text;
    user-select: text;
  }

  :global(.portrait) > .drawer {
    flex-basis: 28%;
    order: -1;
  }

  .stack {
    flex: 1;
    gap: 8px;
    padding: 6px 0 10px 8px;
    overflow-y: auto;
  }
</style>
