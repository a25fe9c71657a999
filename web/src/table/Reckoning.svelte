<!-- @component Every seat's tiles and payments. A seat's signed lines add up to its total. -->
<script lang="ts">
  import Named from '../looks/Named.svelte';
  import type { Profile, Result, View } from '../protocol/types';
  import { common, nameOf } from '../texts/common';
  import { pick } from '../texts/define';
  import { markName, patternNames, paymentText } from '../texts/scores';
  import Avatar from '../ui/Avatar.svelte';
  import Points from '../ui/Points.svelte';
  import { billOf, type BillLine } from './bill';
  import { placeWon } from './calls';
  import FinalHand from './FinalHand.svelte';
  import Glossary from './Glossary.svelte';
  import { FINGER, type Layout } from './layout';
  import { listed } from './texts';
  import TurnedUp from './TurnedUp.svelte';

  let {
    view,
    result,
    profiles,
    layout,
  }: { view: View; result: Result; profiles: (Profile | null)[]; layout: Layout } = $props();

  const { upright, scale } = $derived(layout);
  // The table's menu button stays in the corner.
  const corner = $derived(FINGER * scale);
  const width = $derived(Math.min(layout.width, 900 * scale) - 24 * scale - (upright ? 0 : corner));
  const order = $derived(
    view.seats.map((_, step) => ((result.winner ?? view.dealer) + step) % view.seats.length),
  );
  const terms = $derived([
    ...result.wins.flatMap(({ patterns }) => patterns),
    ...result.payments.map(({ reason }) => reason),
  ]);

  /** The seat's own marks, its place among the winners, and the patterns of each win. */
  function labelsOf(seat: number): Set<string> {
    const { marks } = view.seats[seat];
    const place = placeWon(marks);
    const labels = [
      ...marks.map(markName),
      place ? pick([`第 ${place} 个胡`, `Winner #${place}`]) : '',
      ...result.wins.map(({ winner, patterns }) => (winner === seat ? listed(patternNames(patterns)) : '')),
    ];
    return new Set(labels.filter(Boolean));
  }

  function parties({ others, points }: BillLine): string {
    const names = listed(
      [...new Set(others)].map((seat) => {
        const count = others.filter((other) => other === seat).length;
        return nameOf(profiles[seat]) + (count > 1 ? pick([`（${count} 次）`, ` (${count} times)`]) : '');
      }),
    );
    return pick(points > 0 ? [`${names}给`, `from ${names}`] : [`给${names}`, `to ${names}`]);
  }
</script>

<h2 id="outcome-title" class="unseen">{pick(['各家的牌和算分', 'Hands and payments'])}</h2>
<div class="sheet" style:width="{width}px" style:padding={upright ? `${corner}px 0 0` : `0 0 0 ${corner}px`}>
  <ol class={['reckoning', { upright }]}>
    {#each order as seat (seat)}
      <li data-back={profiles[seat]?.looks?.back ?? ''}>
        <div class="who row">
          <Avatar profile={profiles[seat]} />
          <Named profile={profiles[seat]} />
          {#if seat === view.dealer}<small role="img" aria-label={common.dealer}>
              {pick(['庄', 'D'])}
            </small>{/if}
        </div>
        <div class="hand">
          <FinalHand
            {view}
            {result}
            {seat}
            width={upright ? width : width - 200 * scale}
            widest={(upright ? 34 : 28) * scale}
          />
        </div>
        <ul>
          {#each labelsOf(seat) as label (label)}<li class="pattern">{label}</li>{/each}
          {#each billOf(result.payments, seat) as line, place (place)}
            <li class="line">
              <span>{paymentText(line.payment)} · {parties(line)}</span><Points points={line.points} />
            </li>
          {/each}
        </ul>
        <div class="delta"><Points points={result.deltas[seat]} /></div>
      </li>
    {/each}
  </ol>
  {#if view.shown.length}<div class="shown">
      <TurnedUp tiles={view.shown} payments={result.payments} />
    </div>{/if}
  <Glossary ids={terms} />
</div>

<style>
  ol,
  ul {
    padding: 0;
    list-style: none;
  }

  .sheet {
    box-sizing: content-box;
    margin: auto;
  }

  .shown {
    --tile: calc(var(--unit) * 28);
    margin-top: 0.6em;
  }

  ol > li {
    display: grid;
    grid-template: 'who hand delta' 'who lines delta' / calc(var(--unit) * 116) minmax(0, 1fr) auto;
    gap: 3px 8px;
    align-items: center;
    padding: 0.4em 0;
    border-bottom: 1px solid var(--line);
  }

  .upright > li {
    grid-template: 'who delta' 'hand hand' 'lines lines' / minmax(0, 1fr) auto;
    gap: 5px 8px;
    padding: 0.6em 0;
  }

  .who {
    grid-area: who;
    gap: 6px;
    --avatar: calc(var(--unit) * 30);
    --named-wrap: wrap;
    --title: 12px;
  }

  small {
    flex: none;
    padding: 0 0.3em;
    border-radius: 0.3em;
    background: #8f5d00;
    color: #fff;
    font-size: max(12px, 0.8em);
  }

  .hand {
    grid-area: hand;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    grid-area: lines;
    gap: 0 1.4em;
    color: var(--muted);
    font-size: max(12px, 0.88em);
    line-height: 1.35;
  }

  .pattern {
    color: var(--gold);
  }

  .line {
    display: flex;
    gap: 0.5em;
    justify-content: space-between;
  }

  .upright .line {
    width: 100%;
  }

  .delta {
    grid-area: delta;
    font-size: 1.4em;
    line-height: 1;
  }
</style>
