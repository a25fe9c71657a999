<!-- @component The button for this hand's payments so far, and the list behind it. -->
<script lang="ts">
  import type { Payment, Profile } from '../protocol/types';
  import { nameOf } from '../texts/common';
  import { texts } from '../texts/define';
  import { paymentText } from '../texts/scores';
  import Dialog from '../ui/Dialog.svelte';
  import Points from '../ui/Points.svelte';
  import { netOf, receiptsOf } from './bill';
  import Glossary from './Glossary.svelte';
  import { listed } from './texts';

  let { payments, profiles }: { payments: Payment[]; profiles: (Profile | null)[] } = $props();

  const t = texts({
    button: ['流水', 'Paid'],
    title: ['本局流水', 'Paid in this hand'],
    paid: [
      (from: string, to: string) => `${from} 给 ${to}`,
      (from: string, to: string) => `${from} to ${to}`,
    ],
  });

  let isOpen = $state(false);
  const names = $derived(profiles.map(nameOf));
</script>

<button class="icon-button word" onclick={() => (isOpen = true)}>{t.button}</button>

{#if isOpen}
  <Dialog title={t.title} onclose={() => (isOpen = false)}>
    <p class="sums">
      {#each names as name, seat (seat)}<span>{name} <Points points={netOf(payments, seat)} /></span>{/each}
    </p>
    <ol class="ledger">
      {#each receiptsOf(payments) as { payment, others, points }, place (place)}
        <li class="row">
          <div class="grow">
            <p>{paymentText(payment)}</p>
            <p class="note">{t.paid(listed(others.map((seat) => names[seat])), names[payment.payee])}</p>
          </div>
          <b>{points}</b>
        </li>
      {/each}
    </ol>
    <Glossary ids={payments.map(({ reason }) => reason)} />
  </Dialog>
{/if}

<style>
  button.icon-button {
    position: relative;
    z-index: 1;
    width: calc(var(--unit) * 44);
    height: calc(var(--unit) * 44);
    color: var(--gold);
  }

  .sums {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.2em;
  }

  ol {
    padding: 0;
  }

  li {
    padding: 4px 0;
    border-top: 1px solid var(--line);
  }
</style>
