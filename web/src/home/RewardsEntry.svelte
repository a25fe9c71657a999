<!-- @component The corner that leads to the rewards, with the balance of room cards. -->
<script lang="ts">
  import { today } from '../app/today.svelte';
  import { common } from '../texts/common';
  import { pick } from '../texts/define';
  import Dot from '../ui/Dot.svelte';
  import Icon from '../ui/Icon.svelte';

  today.refresh();
</script>

<svelte:document onvisibilitychange={() => document.hidden || today.refresh()} />

<a class="row" href="/rewards">
  <span class="gift"><Icon name="gift" /></span>
  <span class="words">
    <b>{common.rewards}</b>
    {#if today.cards !== null}<span>{pick(['房卡', 'Cards'])} <b class="balance">{today.cards}</b></span>{/if}
  </span>
  {#if today.hasDue}<span class="due row"><Dot /></span>{/if}
</a>

<style>
  a {
    position: relative;
    min-height: 44px;
    padding: 3px 12px 3px 4px;
    border-radius: 30px;
    background: var(--shade);
    color: inherit;
    text-decoration: none;
  }

  .gift {
    display: grid;
    flex: none;
    place-content: center;
    width: 36px;
    height: 36px;
    border-radius: 50%;
    background: var(--gold-fill);
    color: #962013;
    font-size: 16px;
  }

  .words {
    display: grid;
    font-size: 0.8em;
    line-height: 1.2;
    white-space: nowrap;
  }

  .balance {
    color: var(--gold);
  }

  .due {
    position: absolute;
    top: 2px;
    left: 31px;
  }
</style>
