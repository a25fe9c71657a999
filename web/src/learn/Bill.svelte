<!-- @component Who pays what for a hand that was told to the server. -->
<script lang="ts" module>
  import { pick } from '../texts/define';

  /** Seats are named as seen from the winner's, which is 0. */
  export function sideName(seat: number, seats: number): string {
    if (seat === 0) return pick(['胡牌人', 'Winner']);
    if (2 * seat === seats) return pick(['对家', 'Across']);
    return pick(seat === 1 ? ['下家', 'Right'] : ['上家', 'Left']);
  }
</script>

<script lang="ts">
  import { api, type Refusal } from '../protocol/api';
  import type { Tallied, ToldHand } from '../protocol/types';
  import { isKnownRefusal, refusalText } from '../texts/refusals';
  import { endingName, noWinReason, patternNames, paymentText } from '../texts/scores';
  import Points from '../ui/Points.svelte';

  let { told }: { told: Partial<ToldHand> } = $props();

  const why = ({ code }: Refusal) => (isKnownRefusal(code) ? refusalText(code) : noWinReason(code));
</script>

<div class="bill" aria-live="polite">
  {#await api<Tallied>('POST', '/tally', told)}
    <p class="note">…</p>
  {:then { by, patterns, multiplier, payments, deltas }}
    {#each deltas as points, seat (seat)}
      <div class="row line">
        <span class="side">{sideName(seat, deltas.length)}</span>
        <div class="grow note">
          {#if seat === 0}
            <p>
              {[endingName(by), ...patternNames(patterns)].join(' · ')}{multiplier > 1
                ? ` × ${multiplier}`
                : ''}
            </p>
          {/if}
          {#each payments.filter(({ payer }) => payer === seat) as payment, place (place)}
            <p>{paymentText(payment)}{payment.payee ? ` → ${sideName(payment.payee, deltas.length)}` : ''}</p>
          {/each}
        </div>
        <Points {points} />
      </div>
    {/each}
  {:catch refusal}
    <p class="error">{why(refusal)}</p>
  {/await}
</div>

<style>
  .line {
    padding: 3px 0;
    border-top: 1px solid var(--line);
  }

  .side {
    flex: none;
    width: 3.7em;
    white-space: nowrap;
  }
</style>
