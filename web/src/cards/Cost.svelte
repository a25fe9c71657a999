<!-- @component What a match will cost, and whom. It shows nothing where cards are off. -->
<script lang="ts">
  import { today } from '../app/today.svelte';
  import type { Settings } from '../protocol/types';
  import { texts } from '../texts/define';
  import { when } from '../texts/times';
  import Icon from '../ui/Icon.svelte';
  import { prices } from './price.svelte';
  import { cardCount } from './texts';

  interface Props {
    settings: Settings;
    rematch?: boolean;
    /** The name of whoever pays, unless that is this player. */
    payer?: string;
  }

  let { settings, rematch = false, payer }: Props = $props();

  const t = texts({
    first: [(cards: string) => `本场用 ${cards}`, (cards: string) => `Costs ${cards}`],
    again: [
      (cards: string) => `再来一场，你再用 ${cards}`,
      (cards: string) => `A rematch costs you ${cards}`,
    ],
    another: [
      (name: string, cards: string) => `${rematch ? '再来一场' : '本场'}由${name}出 ${cards}`,
      (name: string, cards: string) => `${rematch ? 'A rematch' : 'This match'} costs ${name} ${cards}`,
    ],
    balance: [(cards: number) => `你有 ${cards} 张`, (cards: number) => `You have ${cards}`],
    free: [(end: string) => `免房卡，到 ${end} 为止`, (end: string) => `Rooms are free until ${end}`],
  });

  const cost = $derived(prices.usual(settings));
  const freeUntil = $derived(today.view?.free_until);

  prices.refresh();
</script>

{#if cost}
  <p class="row cost">
    <Icon name="card" />
    <span>
      {#if freeUntil}
        <b>{t.free(when(freeUntil))}</b>
      {:else if payer}
        <b>{t.another(payer, cardCount(cost))}</b>
      {:else}
        <b>{t[rematch ? 'again' : 'first'](cardCount(cost))}</b>
        {#if today.cards !== null}· {t.balance(today.cards)}{/if}
      {/if}
    </span>
  </p>
{/if}

<style>
  p {
    flex: 1 1 20em;
    justify-content: center;
    font-size: 0.9em;
    line-height: 1.25;
  }

  b {
    color: var(--gold);
  }
</style>
