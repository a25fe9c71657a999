/** Which words go with an event. A word is an id in `words.json`, or in a game's `calls.json` after the game's id. */

import type { HandEvent, View } from '../protocol/types';
import { callOf } from '../table/calls';

export interface Cue {
  /** Null for what happens to the whole table. */
  seat: number | null;
  /** The first of these that a voice has is spoken. */
  words: string[];
}

/** Only a discard names a tile. `view` is the one after the event. */
export function cuesFor(event: HandEvent, view: Pick<View, 'seats' | 'shown'>, game: string): Cue[] {
  const ofGame = (seat: number | null, cue: string): Cue => ({ seat, words: [`${game}_${cue}`] });
  const call = callOf(event, view);
  const called: Cue[] = call ? [{ seat: call.seat, words: [`${game}_${call.call}`, call.call] }] : [];
  switch (event[0]) {
    case 'discard':
      return [{ seat: event[1], words: [event[2]] }];
    case 'meld':
      return called.map(({ seat, words }) => ({ seat, words: [`${game}_${event[3].kind}`, ...words] }));
    case 'mark':
      return [ofGame(event[1], event[2].replace(' ', '_'))];
    case 'exchange':
      return event[1] === 0 ? [ofGame(null, 'exchange')] : [];
    case 'end':
      if (call?.call === 'over') return [];
      return view.shown.length ? [...called, ofGame(event[1].winner, 'shown')] : called;
    default:
      return called;
  }
}
