<script lang="ts">
  import { today } from '../app/today.svelte';
  import { common } from '../texts/common';
  import { pick } from '../texts/define';
  import Dot from '../ui/Dot.svelte';
  import Icon from '../ui/Icon.svelte';

  today.refresh();
</script>

<svelte:document onvisibilitychange={() => document.hidden || today.refresh()} />

<a class="card row" href="/rewards">
  <Icon name="gift" />
  <b class="clip">{common.rewards}</b>
  {#if today.hasDue}<Dot />{/if}
  <span class="balance">
    {#if today.cards !== null}{pick(['房卡', 'Cards'])} <b>{today.cards}</b>{/if}
  </span>
  <Icon name="forward" />
</a>

<style>
  a {
    padding: 11px 8px 11px 14px;
  }

  .balance {
    margin-left: auto;
    white-space: nowrap;
  }

  .balance b {
    color: var(--gold);
  }
</style>
