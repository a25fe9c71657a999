<script lang="ts">
  import { toast } from '../app/toast.svelte';

  /** An open dialog covers the whole page, and hides it from screen readers. */
  function stayOnTop(node: HTMLElement) {
    if (toast.text) ([...document.querySelectorAll('dialog[open]')].pop() ?? document.body).append(node);
  }
</script>

<div class={{ hosted: toast.hosted }} role="status" {@attach stayOnTop}>
  {#if toast.text}<p>{toast.text}</p>{/if}
</div>

<style>
  div {
    position: fixed;
    inset: calc(52px + env(safe-area-inset-top)) max(16px, env(safe-area-inset-right)) auto
      max(16px, env(safe-area-inset-left));
    z-index: 100;
    display: grid;
    justify-content: center;
    pointer-events: none;
  }

  /* Still there for screen readers. */
  :global(body) > .hosted {
    opacity: 0;
  }

  p {
    max-width: 28rem;
    padding: 0.6em 1.1em;
    border-radius: 14px;
    background: #fff6d8;
    box-shadow: 0 4px 18px rgb(0 0 0 / 45%);
    color: #2b1d05;
    font-size: 1rem;
  }
</style>
