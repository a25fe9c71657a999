/** Turns a prompt's moves into buttons and questions, from what the game says about its verbs. */

import type { Prompt, Verb } from '../protocol/types';
import { sortTiles, spell } from '../tiles/order';

export type Moves = Partial<Prompt[1]>;

/** Every game has it, so a hand can be played before the game's own verbs have loaded. */
const DISCARD: Verb = { id: 'discard', input: 'hand', tiles: 1, discards: true };

/** Counted from the right. Passing and winning are at opposite ends. */
const SLOTS: Record<string, number | undefined> = { pass: 0, chow: 1, ready: 1, pung: 2, kong: 3, win: 4 };

/** A verb that the game has not described is chosen from a list, which works for any. */
export function verbOf(verbs: Verb[], id: string): Verb {
  return (
    [...verbs, DISCARD].find((verb) => verb.id === id) ?? { id, input: 'chooser', tiles: 0, discards: false }
  );
}

/** The verb that needs no button first: discarding, or the only thing that there is to do. */
export function impliedVerb(moves: Moves): string | null {
  const ids = Object.keys(moves);
  if (moves.discard) return 'discard';
  return ids.length === 1 && SLOTS[ids[0]] === undefined && moves[ids[0]]?.length ? ids[0] : null;
}

/** The prompt's buttons from left to right. The common verbs always have the same slots, and others take a free one. */
export function buttonsOf(moves: Moves): { id: string; slot: number }[] {
  const ids = Object.keys(moves).filter((id) => id !== impliedVerb(moves));
  const taken = new Set<number>();
  return [...ids.filter((id) => id in SLOTS), ...ids.filter((id) => !(id in SLOTS))]
    .map((id) => {
      let slot = SLOTS[id] ?? 1;
      while (taken.has(slot)) slot += 1;
      taken.add(slot);
      return { id, slot };
    })
    .sort((one, other) => other.slot - one.slot);
}

/** Whether one of a verb's arguments names all of these tiles, and perhaps more. */
export function fitTogether(choices: string[], tiles: string[]): boolean {
  const copies = (all: string[], kind: string) => all.filter((tile) => tile === kind).length;
  return choices
    .map(spell)
    .some((named) => tiles.every((tile) => copies(named, tile) >= copies(tiles, tile)));
}

/** The one of a verb's arguments that names just these tiles. */
export function argumentFor(choices: string[], tiles: string[]): string | undefined {
  return choices.find((choice) => sortTiles(spell(choice)).join() === sortTiles(tiles).join());
}
