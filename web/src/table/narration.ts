import type { HandEvent } from '../protocol/types';
import { pick } from '../texts/define';
import { tileName } from '../texts/tiles';
import { callOf } from './calls';
import { callName } from './texts';

/** An event in words, for screen readers and replays. Others' draws say nothing. */
export function narrate(event: HandEvent, names: string[]): string {
  const call = callOf(event);
  if (call) {
    const tiles = event[0] === 'meld' ? event[3].tiles : event[0] === 'offer_kong' ? [event[2]] : [];
    const who = call.seat === null ? '' : names[call.seat] + pick([' ', ': ']);
    return [
      who + callName(call.call),
      ...tiles.filter((tile, place) => tiles.indexOf(tile) === place).map(tileName),
    ].join(' ');
  }
  if ((event[0] !== 'discard' && event[0] !== 'draw' && event[0] !== 'take') || !event[2]) return '';
  const verb = pick(
    ({ discard: ['打出', 'discards'], draw: ['摸到', 'draws'], take: ['拿走', 'takes'] } as const)[event[0]],
  );
  return `${names[event[1]]} ${verb} ${tileName(event[2])}`;
}
