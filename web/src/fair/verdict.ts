import type { Opening, Proof, View } from '../protocol/types';
import { sortTiles } from '../tiles/order';
import { chance, digest, rebuild, roll, shuffled } from './shuffle';

/** What this browser noted of one deal, each thing as it happened. */
export interface Notes {
  secretHash: string;
  value: string;
  /** As they stood when they were fixed, before we revealed our value. */
  commitments?: (string | null)[];
  /** The match and hand that this deal followed. */
  after?: string;
  /** The server started over, or changed what it had fixed. */
  tampered?: boolean;
  dealt?: string[];
  /** Our draws, by their place in the wall. */
  draws?: Record<number, string>;
}

export type Verdict = 'verified' | 'unverifiable' | 'failed';

const WALL = 83;
const DEALT = 53;

const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

const kongsIn = (view: View) =>
  view.seats.flatMap(({ melds }) => melds).filter(({ kind }) => kind.endsWith('kong')).length;

function tilesOffTheWall(view: View): number {
  const laid = view.seats.map((seat) => seat.held + seat.discards.length + 3 * seat.melds.length);
  return laid.reduce((sum, count) => sum + count) + kongsIn(view) + Number(view.offer?.kong ?? false) - DEALT;
}

/** Where in the wall the next tile comes from. A seat that draws while already on turn has made a kong. */
export function nextPlace(view: View): number {
  return view.turn === null ? tilesOffTheWall(view) - kongsIn(view) : WALL - kongsIn(view);
}

export function judge(notes: Notes | undefined, proof: Proof, opening: Opening, end: View): Verdict {
  try {
    if (!isSound(proof) || !fitsTheTable(proof, opening, end) || (notes && !fitsNotes(notes, proof, end)))
      return 'failed';
  } catch {
    return 'failed'; // A proof so malformed that it cannot be worked through.
  }
  return notes?.commitments && proof.values.includes(notes.value) ? 'verified' : 'unverifiable';
}

function isSound({ secret, secret_hash, values, commitments }: Proof): boolean {
  const opened = values.every((value, slot) => value === null || digest(value) === commitments[slot]);
  return digest(secret) === secret_hash && values.length === 4 && opened;
}

function fitsNotes(notes: Notes, proof: Proof, end: View): boolean {
  const { hands, wall } = rebuild(proof, end.dealer);
  return (
    !notes.tampered &&
    notes.secretHash === proof.secret_hash &&
    (!notes.commitments || same(notes.commitments, proof.commitments)) &&
    (!notes.dealt || (end.seat !== null && same(notes.dealt, sortTiles(hands[end.seat])))) &&
    Object.entries(notes.draws ?? {}).every(([place, tile]) => wall[+place] === tile)
  );
}

/** The dice, and every tile in sight at the end, are those that the proof leads to. */
function fitsTheTable(proof: Proof, opening: Opening, end: View): boolean {
  const { hands, wall, dice } = rebuild(proof, end.dealer);
  const fromBack = kongsIn(end) + end.face_up.length;
  const left = [
    ...hands.flat(),
    ...wall.slice(0, tilesOffTheWall(end) - kongsIn(end)),
    ...wall.slice(WALL - fromBack),
  ];
  const seen = [
    ...(end.result?.hands.flat() ?? []),
    ...end.seats.flatMap((seat) => [...seat.discards, ...seat.melds.flatMap((meld) => meld.tiles)]),
    ...end.face_up,
    end.offer?.kong ? end.offer.tile : end.result?.giver === null ? end.result.tile : null,
  ];
  const accounted = seen.every(
    (tile) => tile === null || (left.includes(tile) && left.splice(left.indexOf(tile), 1)),
  );
  return accounted && same(dice, opening.dice) && fitsTheSeating(proof, opening);
}

function fitsTheSeating(proof: Proof, { dealer_rolls, reseating }: Opening): boolean {
  const below = chance(proof, 'seats');
  const rolls = (dealer_rolls?.flat() ?? reseating?.rolls ?? []).filter((dice) => dice !== null);
  if (!rolls.every((dice) => same(dice, roll(below)))) return false;
  if (!reseating) return true;
  const pile = shuffled([0, 1, 2, 3], below);
  return reseating.winds.every((wind, seat) => wind === pile[(seat + 4 - reseating.first_to_draw) % 4]);
}
