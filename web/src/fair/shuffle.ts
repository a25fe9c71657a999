/** The shuffle of `docs/programmer/shuffle.md`, built again here so that the server need not be believed. */

import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils';
import type { Dice, Proof, View } from '../protocol/types';

export interface Deal {
  hands: string[][];
  wall: string[];
  lots: (number | string)[];
  dice: Dice;
}

/** The tiles that a seat holds between turns. */
export const HELD = 13;

export const modulo = (number: number, divisor: number) => ((number % divisor) + divisor) % divisor;

export const digest = (hex: string) => bytesToHex(sha256(hexToBytes(hex)));

export const randomValue = () => bytesToHex(crypto.getRandomValues(new Uint8Array(32)));

/** A source of whole numbers below a bound. */
export function chance(proof: Proof, purpose: string): (bound: number) => number {
  const slots = proof.values.map((value) => hexToBytes(value === null ? '00' : `01${value}`));
  const seed = sha256(concatBytes(utf8ToBytes('paiyou-shuffle-1'), hexToBytes(proof.secret), ...slots));
  let bytes: number[] = [];
  let block = 0;
  return (bound) => {
    for (;;) {
      if (!bytes.length) {
        const counter = hexToBytes((block++).toString(16).padStart(8, '0'));
        bytes = [...sha256(concatBytes(seed, utf8ToBytes(purpose), counter))];
      }
      const byte = bytes.shift() as number;
      if (byte < 256 - (256 % bound)) return byte % bound;
    }
  };
}

export function shuffled<Item>(items: Item[], below: (bound: number) => number): Item[] {
  const order = [...items];
  for (let place = order.length - 1; place > 0; place--) {
    const other = below(place + 1);
    [order[place], order[other]] = [order[other], order[place]];
  }
  return order;
}

export const roll = (below: (bound: number) => number): [number, number] => [below(6) + 1, below(6) + 1];

export function rebuild(proof: Proof, { dealer, seats: { length: seats }, setup }: View): Deal {
  const below = chance(proof, 'wall');
  const walls = shuffled(
    setup.kinds.flatMap((kind) => [kind, kind, kind, kind]),
    below,
  );
  const [first, second] = [roll(below), roll(below)];
  const roller = modulo(dealer + 1 - first[0] - first[1], seats);
  const rollersWall = Math.floor(((walls.length / 2) * modulo(-roller, seats)) / seats);
  const gap = (2 * (rollersWall + first[0] + first[1] + second[0] + second[1])) % walls.length;
  const wall = [...walls.slice(gap), ...walls.slice(0, gap)];
  const hands = Array.from({ length: seats }, (): string[] => []);
  // Four at a time, then one each, and one more for the dealer.
  wall.splice(0, HELD * seats + 1).forEach((tile, place) => {
    hands[(dealer + (place < (HELD - 1) * seats ? Math.floor(place / 4) : place)) % seats].push(tile);
  });
  const lots = setup.lots.map(({ values }) => values[below(values.length)]);
  return { hands, wall, lots, dice: { first, second_roller: roller, second } };
}
