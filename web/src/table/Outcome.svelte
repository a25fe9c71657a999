<!-- @component A finished hand: all four hands, and each payment with its reason. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Named from '../looks/Named.svelte';
  import type { Profile, Result, View } from '../protocol/types';
  import { common, nameOf } from '../texts/common';
  import { pick } from '../texts/define';
  import { endingName, patternName, paymentText } from '../texts/scores';
  import Meld from '../tiles/Meld.svelte';
  import Tile from '../tiles/Tile.svelte';
  import Tiles from '../tiles/Tiles.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import Points from '../ui/Points.svelte';
  import { callName } from './texts';

  interface Props {
    view: View;
    result: Result;
    profiles: (Profile | null)[];
    footer: Snippet;
  }

  let { view, result, profiles, footer }: Props = $props();

  const { winner, patterns } = $derived(result);
  const order = $derived([0, 1, 2, 3].map((step) => ((winner ?? view.dealer) + step) % 4));
  const grandest = $derived(patterns.includes('plum_blossom') ? 'plum_blossom' : patterns[0]);
  const title = $derived(
    winner === null ? callName('drawn') : grandest ? patternName(grandest) : endingName(result.by),
  );
  const summary = $derived([endingName(result.by), ...patterns.map(patternName)].join(' · '));

  function reasons(seat: number): string[] {
    const paid = result.payments
      .filter(({ payer }) => payer === seat)
      .map((payment) => {
        const to = payment.payee === winner ? '' : ` → ${nameOf(profiles[payment.payee])}`;
        return paymentText(payment) + to;
      });
    return seat === winner
      ? [summary + (result.multiplier > 1 ? ` × ${result.multiplier}` : ''), ...paid]
      : paid;
  }
</script>

<section class="outcome" aria-labelledby="outcome-title">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be in reach of the keyboard) -->
  <div class="scroll" tabindex="0">
    <header>
      <h2 id="outcome-title" tabindex="-1" {@attach (heading) => heading.focus()}>{title}</h2>
      <p class="note">
        {winner === null
          ? endingName(result.by)
          : pick([`${nameOf(profiles[winner])} 胡了`, `${nameOf(profiles[winner])} wins`])}
      </p>
    </header>
    <ol>
      {#each order as seat (seat)}
        {const melds = $derived(view.seats[seat].melds)}
        <li class={{ winner: seat === winner }} data-back={profiles[seat]?.looks?.back ?? ''}>
          <div class="who row">
            <Avatar profile={profiles[seat]} />
            <Named profile={profiles[seat]} />
            {#if seat === view.dealer}<small role="img" aria-label={common.dealer}>
                {pick(['庄', 'D'])}
              </small>{/if}
          </div>
          <div
            class="tiles"
            style:--count={15 + melds.reduce((sum, meld) => sum + meld.tiles.length - 2.7, 0)}
          >
            {#each melds as meld, place (place)}<Meld {meld} />{/each}
            <Tiles tiles={result.hands[seat]} />
            {#if seat === winner && result.tile}<Tile tile={result.tile} lit />{/if}
          </div>
          <ul class="note">
            {#each reasons(seat) as reason, place (place)}<li>{reason}</li>{/each}
          </ul>
          <div class="delta"><Points points={result.deltas[seat]} /></div>
        </li>
      {/each}
    </ol>
  </div>
  <footer class="row wrap">{@render footer()}</footer>
</section>

<style>
  .outcome {
    --width: min(100vw - 12px, 40rem);
    --room: calc(var(--width) - 24px);
    position: absolute;
    top: 50%;
    left: 50%;
    z-index: 10;
    display: flex;
    flex-direction: column;
    width: var(--width);
    max-height: calc(100% - 12px);
    border-radius: 18px;
    background: var(--panel);
    box-shadow: 0 0 0 200vmax rgb(0 0 0 / 50%);
    font-size: clamp(14px, 1.1em, 21px);
    transform: translate(-50%, -50%);
  }

  .scroll {
    padding: 8px 12px 0;
    overflow-y: auto;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.8em;
    align-items: baseline;
  }

  h2 {
    color: var(--gold);
    font: 2em / 1.35 var(--kai);
  }

  h2:lang(en) {
    font-size: 1.5em;
    font-weight: 700;
  }

  ol,
  ul {
    padding: 0;
    list-style: none;
  }

  ol > li {
    display: grid;
    grid-template: 'who delta' 'tiles tiles' 'reasons reasons' / minmax(0, 1fr) auto;
    gap: 3px 10px;
    align-items: center;
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }

  .who {
    grid-area: who;
    gap: 6px;
    --avatar: 1.8em;
    --named-wrap: wrap;
  }

  small {
    flex: none;
    padding: 0 0.3em;
    border-radius: 0.3em;
    background: #94660a;
    color: #fff;
    font-size: 0.75em;
  }

  .tiles {
    --tile: min(var(--room) / var(--count), var(--most, 38px));
    display: flex;
    grid-area: tiles;
    gap: calc(var(--tile) * 0.3);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    grid-area: reasons;
    gap: 0 1.1em;
    line-height: 1.25;
  }

  .winner ul {
    color: var(--gold);
  }

  .delta {
    grid-area: delta;
    font-size: 1.35em;
    line-height: 1;
  }

  footer {
    justify-content: flex-end;
    gap: 4px 8px;
    padding: 6px 12px 10px;
    border-top: 1px solid var(--line);
  }

  @media (orientation: landscape) {
    .outcome {
      --width: min(100vw - 12px - env(safe-area-inset-left) - env(safe-area-inset-right), 60rem);
      --room: calc(var(--width) - 24px - 13em);
      --most: min(6.2vh, 44px);
    }

    .scroll {
      padding-top: 2px;
    }

    ol > li {
      grid-template: 'who tiles delta' 'who reasons delta' / 8.5em minmax(0, 1fr) auto;
      gap: 1px 8px;
      padding: 0.9vh 0 0.6vh;
    }

    footer {
      padding-bottom: 6px;
    }
  }

  @media (orientation: landscape) and (min-width: 780px) {
    .outcome {
      --room: calc(var(--width) - 24px - 23em);
      --most: min(9vh, 44px);
    }

    ol > li {
      grid-template: 'who tiles reasons delta' / 7.5em var(--room) minmax(0, 1fr) auto;
      padding: 1.4vh 0;
    }
  }
</style>
