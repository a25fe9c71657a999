<script lang="ts">
  import { account } from '../app/account.svelte';
  import { cardCount } from '../cards/texts';
  import { fullLookName } from '../looks/names';
  import Swatch from '../looks/Swatch.svelte';
  import type { Prize } from '../protocol/types';
  import Icon from '../ui/Icon.svelte';

  let { prize }: { prize: Prize } = $props();
</script>

<div class="row wrap prize">
  {#if prize.cards && account.me?.cards !== null}<span class="row">
      <Icon name="card" />{cardCount(prize.cards)}
    </span>{/if}
  {#each prize.looks as look (look)}
    <span class="row">
      {#if look.kind !== 'title'}<Swatch {look} />{/if}{fullLookName(look)}
    </span>
  {/each}
</div>

<style>
  .prize {
    gap: 2px 12px;
    color: var(--gold);
    font-size: 0.85em;
    --swatch: 1.35rem;
  }

  span {
    gap: 5px;
  }
</style>
