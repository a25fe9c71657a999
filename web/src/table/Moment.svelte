<!-- @component Who won, on which tile and why, and what it came to. Only the winner's own screen celebrates. -->
<script lang="ts">
  import type { Profile, Result, View, WinView } from '../protocol/types';
  import { nameOf } from '../texts/common';
  import { pick, texts } from '../texts/define';
  import { endingName, glossOf, patternNames, paymentText, reasonName } from '../texts/scores';
  import Avatar from '../ui/Avatar.svelte';
  import Points from '../ui/Points.svelte';
  import { mainPayment } from './bill';
  import { placeWon } from './calls';
  import FinalHand from './FinalHand.svelte';
  import type { Layout } from './layout';
  import { callName, listed } from './texts';
  import TurnedUp from './TurnedUp.svelte';

  interface Props {
    view: View;
    result: Result;
    profiles: (Profile | null)[];
    layout: Layout;
    own: number | null;
  }

  let { view, result, profiles, layout, own }: Props = $props();

  const t = texts({
    place: [(place: string) => `${place}胡`, (place: string) => `#${place}`],
    best: [(n: number) => `胡了 ${n} 次，最大的：`, (n: number) => `${n} wins. The best:`],
    also: [(what: string) => `这局还算了：${what}`, (what: string) => `Also paid: ${what}`],
    youWin: ['你胡了！', 'You win!'],
    wins: [
      (names: string[]) => `${names.join('、')} 胡了`,
      (names: string[]) => `${names.join(', ')} ${names.length > 1 ? 'win' : 'wins'}`,
    ],
  });

  const { width, height, upright, scale } = $derived(layout);
  const name = (seat: number) => nameOf(profiles[seat]);
  const winners = $derived([...new Set(result.wins.map(({ winner }) => winner))]);
  const joyful = $derived(own !== null && winners.includes(own));
  const winsOf = (seat: number) => result.wins.filter(({ winner }) => winner === seat);
  /** Each winner's best win, with the viewer's first. */
  const wins = $derived(
    winners
      .map((seat) => winsOf(seat).reduce((best, win) => (win.multiplier > best.multiplier ? win : best)))
      .sort((one, other) => +(other.winner === own) - +(one.winner === own)),
  );
  /** Winners first, though kongs may have brought another seat more. */
  const order = $derived([
    ...winners,
    ...[...view.seats.keys()]
      .filter((seat) => !winners.includes(seat))
      .sort((one, other) => result.deltas[other] - result.deltas[one]),
  ]);
  /** What else moved points besides the wins: kongs, which name a tile, and the game's own reasons. */
  const otherReasons = $derived([
    ...new Set(
      result.payments
        .filter(({ tile, reason }) => (tile ? !view.shown.includes(tile) : glossOf(reason)))
        .map(({ reason }) => reason)
        .filter((reason) => !result.wins.some(({ by }) => by === reason)),
    ),
  ]);
  /** Where more is told, a sideways screen has less room for the large things. */
  const isCrowded = $derived(!upright && (wins.length > 1 || view.shown.length + otherReasons.length > 0));

  function why(win: WinView): string {
    const payment = mainPayment(result.payments, win);
    if (!payment) return endingName(win.by);
    if (win.giver === null) return paymentText(payment);
    // A payment under another name, such as for all three, would not say that this seat gave the tile.
    const gave = win.by === 'discard' && payment.reason !== win.by ? `${reasonName(win.by)} · ` : '';
    return name(win.giver) + pick(['', ': ']) + gave + paymentText(payment);
  }
</script>

<div
  class={['moment', { joyful, upright }]}
  style:--large="{Math.min(width / 5.4, height / (isCrowded ? 8.6 : 6.6))}px"
>
  <h2
    id="outcome-title"
    tabindex="-1"
    {@attach (heading) => void requestAnimationFrame(() => heading.focus())}
  >
    {joyful ? t.youWin : wins.length ? t.wins(winners.map(name)) : callName('drawn')}
  </h2>
  {#each wins as win, place (win.winner)}
    <p class="why">
      {#if wins.length > 1}<strong>
          {t.place(placeWon(view.seats[win.winner].marks) ?? '')}
          {name(win.winner)}
        </strong>{/if}
      {#if winsOf(win.winner).length > 1}<span>{t.best(winsOf(win.winner).length)}</span>{/if}
      {#each patternNames(win.patterns) as pattern (pattern)}<b>{pattern}</b>{/each}
      <span>{why(win)}</span>
    </p>
    {#if place === 0}
      <FinalHand
        {view}
        {result}
        seat={win.winner}
        width={width - 20 * scale}
        widest={Math.min(46 * scale, height / (upright ? 17 : isCrowded ? 13 : 9.6))}
        stress={upright ? 1.6 : 1.35}
        stacked={upright}
      />
    {/if}
  {:else}
    <p class="why">{endingName(result.by)}</p>
  {/each}
  {#if view.shown.length}
    <div style:--tile="{Math.min(width / 10.5, height / 11, 44 * scale)}px">
      <TurnedUp tiles={view.shown} payments={result.payments} slowly />
    </div>
  {/if}
  {#if otherReasons.length}<p class="note">{t.also(listed(otherReasons.map(reasonName)))}</p>{/if}
  <ol>
    {#each order as seat (seat)}
      <li>
        <Avatar profile={profiles[seat]} />
        <span class="name clip">{name(seat)}</span>
        <span class="delta"><Points points={result.deltas[seat]} /></span>
      </li>
    {/each}
  </ol>
</div>

<style>
  .moment {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: calc(var(--large) * 0.1);
    align-items: center;
    justify-content: space-evenly;
    text-align: center;
  }

  .upright {
    gap: calc(var(--large) * 0.2);
    justify-content: center;
  }

  .joyful {
    background: radial-gradient(60% 42% at 50% 18%, rgb(245 185 62 / 42%), transparent);
  }

  .upright.joyful {
    background: radial-gradient(85% 32% at 50% 32%, rgb(245 185 62 / 40%), transparent);
  }

  h2 {
    max-width: calc(100% - var(--unit) * 60);
    font-size: calc(var(--large) * 0.54 / var(--text-zoom));
    line-height: 1.2;
  }

  .joyful h2 {
    color: #ffe08a;
    font: calc(var(--large) / var(--text-zoom)) / 1.1 var(--kai);
    text-shadow:
      0 0.045em 0 #8a4b00,
      0 0 0.4em #f5b93e;
    animation: burst 0.5s cubic-bezier(0.3, 1.5, 0.6, 1);
  }

  .joyful h2:lang(zh) {
    /* The exclamation mark is mostly space. */
    margin-right: -0.5em;
  }

  .joyful :global(.won .tile) {
    filter: drop-shadow(0 0 12px #ffc93c);
    animation: burst 0.5s 0.15s backwards cubic-bezier(0.3, 1.5, 0.6, 1);
  }

  .why {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.7em;
    justify-content: center;
    padding: 0 0.6em;
    font-size: 1.15em;
    line-height: 1.3;
  }

  .note {
    padding: 0 0.6em;
  }

  .why b {
    color: var(--gold);
  }

  ol {
    display: flex;
    justify-content: space-evenly;
    width: min(100%, 50em);
    padding: 0;
    list-style: none;
  }

  li {
    --avatar: calc(var(--large) * 0.74);
    display: grid;
    grid-template: auto auto / auto minmax(0, auto);
    gap: 0 0.5em;
    align-items: center;
    min-width: 0;
    padding: 0 0.3em;
    text-align: left;
  }

  li :global(.avatar) {
    grid-row: span 2;
  }

  .name {
    color: var(--muted);
    line-height: 1.2;
  }

  .delta {
    font-size: calc(var(--large) * 0.6 / var(--text-zoom));
    line-height: 1;
  }

  .upright ol {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: calc(var(--large) * 0.24) 0;
    width: min(100%, var(--large) * 5);
    margin-top: calc(var(--large) * 0.2);
    padding-left: 3%;
  }

  .upright li {
    --avatar: calc(var(--large) * 0.66);
    justify-content: start;
  }

  @keyframes burst {
    from {
      opacity: 0;
      transform: scale(0.3);
    }
  }
</style>
