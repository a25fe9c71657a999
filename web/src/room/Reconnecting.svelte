<!-- @component Says why the table is out of reach, while its socket mends itself. -->
<script lang="ts">
  import { common } from '../texts/common';
  import { texts } from '../texts/define';
  import { refusalText } from '../texts/refusals';
  import Dialog from '../ui/Dialog.svelte';

  /** `docked` is in the table's dock, and not over the page. */
  let { hitch, wasIn, docked = false }: { hitch: string; wasIn: boolean; docked?: boolean } = $props();

  const t = texts({
    paused: ['牌局暂停一下', 'The table is paused'],
    reconnecting: ['正在重连，牌局不会丢…', 'Reconnecting. Nothing is lost…'],
  });
</script>

{#if hitch === 'not_saved'}
  <Dialog title={t.paused}>
    <p role="alert">{refusalText(hitch)}</p>
    <a class="button" href="/">{common.home}</a>
  </Dialog>
{:else if hitch === 'too_many_sockets'}
  <p class={docked ? 'slip' : 'lost'} role="alert">{refusalText(hitch)}</p>
{:else if wasIn}
  <p class={docked ? 'slip' : 'lost'} role="alert">{t.reconnecting}</p>
{/if}

<style>
  p.slip[role='alert'] {
    background: #a32c19;
    color: #fff;
  }

  .lost {
    position: fixed;
    top: env(safe-area-inset-top);
    left: 50%;
    z-index: 50;
    width: max-content;
    max-width: 94%;
    padding: 0.35em 1em;
    border-radius: 0 0 12px 12px;
    background: #a32c19;
    color: #fff;
    font-size: 0.9em;
    transform: translateX(-50%);
    pointer-events: none;
  }
</style>
