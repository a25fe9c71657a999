/** The shuffle of `docs/fair-play.md`, built again here so that the server need not be believed. */

import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils';
import type { Dice, Proof } from '../protocol/types';
import { KINDS } from '../tiles/order';

export interface Deal {
  hands: string[][];
  wall: string[];
  dice: Dice;
}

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

export function rebuild(proof: Proof, dealer: number): Deal {
  const below = chance(proof, 'wall');
  const walls = shuffled(
    KINDS.flatMap((kind) => [kind, kind, kind, kind]),
    below,
  );
  const [first, second] = [roll(below), roll(below)];
  const roller = (dealer + 13 - first[0] - first[1]) % 4;
  const gap = (2 * (((4 - roller) % 4) * 17 + first[0] + first[1] + second[0] + second[1])) % 136;
  const tiles = [...walls.slice(gap), ...walls.slice(0, gap)];
  const hands: string[][] = [[], [], [], []];
  tiles
    .slice(0, 53)
    .forEach((tile, place) => hands[(dealer + (place < 48 ? place >> 2 : place)) % 4].push(tile));
  return { hands, wall: tiles.slice(53), dice: { first, second_roller: roller, second } };
}
