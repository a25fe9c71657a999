import type { HandEvent, View, WinView } from '../protocol/types';
import { pick } from '../texts/define';
import { markName, paymentText, reasonName } from '../texts/scores';
import { tileName } from '../texts/tiles';
import { callOf } from './calls';
import { callName, listed, shownName } from './texts';

/** Who has won on one tile, and from whom. */
export function winText(wins: WinView[], names: string[]): string {
  const [{ by, giver }] = wins;
  const winners = listed(wins.map(({ winner }) => names[winner]));
  if (giver === null) return winners + pick([' ', ': ']) + reasonName(by);
  return pick([`${winners} 胡了，${names[giver]} ${reasonName(by)}`, `${winners} won from ${names[giver]}`]);
}

/** An event in words, for screen readers and replays. Others' draws say nothing. */
export function narrate(event: HandEvent, names: string[], after?: View | null): string {
  const call = callOf(event, after);
  if (call) {
    const tiles = event[0] === 'meld' ? event[3].tiles : event[0] === 'offer_kong' ? [event[2]] : [];
    const who = call.seat === null ? '' : names[call.seat] + pick([' ', ': ']);
    return [
      who + callName(call.call),
      ...tiles.filter((tile, place) => tiles.indexOf(tile) === place).map(tileName),
    ].join(' ');
  }
  if (event[0] === 'pay') return `${names[event[1][0].payee]} ${paymentText(event[1][0])}`;
  if (event[0] === 'show') return [shownName(), ...event[1].map(tileName)].join(' ');
  if (event[0] === 'mark') return markName(event[2]) && `${names[event[1]]} ${markName(event[2])}`;
  if (event[0] === 'chose') return `${names[event[1]]} ${pick(['选好了', 'has chosen'])}`;
  if (event[0] === 'exchange' && event[4].length)
    return `${names[event[1]]} ${pick(['换到', 'gets'])} ${listed(event[4].map(tileName))}`;
  if ((event[0] !== 'discard' && event[0] !== 'draw' && event[0] !== 'take') || !event[2]) return '';
  const verb = pick(
    ({ discard: ['打出', 'discards'], draw: ['摸到', 'draws'], take: ['拿走', 'takes'] } as const)[event[0]],
  );
  return `${names[event[1]]} ${verb} ${tileName(event[2])}`;
}
