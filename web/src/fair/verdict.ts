import type { Opening, Proof, View } from '../protocol/types';
import { sortTiles } from '../tiles/order';
import { chance, digest, rebuild, roll, shuffled, type Deal } from './shuffle';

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
  /** Which seat drew from each place. */
  drawers?: Record<number, number>;
}

export type Verdict = 'verified' | 'unverifiable' | 'failed';

const SEATS = [0, 1, 2, 3];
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

export function judge(
  notes: Notes | undefined,
  proof: Proof,
  opening: Opening,
  end: View,
  isFirstHand: boolean,
): Verdict {
  try {
    const deal = rebuild(proof, end.dealer);
    const fits =
      isSound(proof) &&
      same(deal.dice, opening.dice) &&
      fitsTheTable(deal, notes?.drawers, end) &&
      (!isFirstHand || fitsTheSeating(proof, opening, end.dealer)) &&
      (!notes || fitsNotes(notes, proof, deal, end));
    if (!fits) return 'failed';
  } catch {
    return 'failed'; // A proof so malformed that it cannot be worked through.
  }
  return notes?.commitments && proof.values.includes(notes.value) ? 'verified' : 'unverifiable';
}

function isSound({ secret, secret_hash, values, commitments }: Proof): boolean {
  const opened = values.every((value, slot) => value === null || digest(value) === commitments[slot]);
  return digest(secret) === secret_hash && values.length === 4 && opened;
}

function fitsNotes(notes: Notes, proof: Proof, { hands, wall }: Deal, end: View): boolean {
  return (
    !notes.tampered &&
    notes.secretHash === proof.secret_hash &&
    (!notes.commitments || same(notes.commitments, proof.commitments)) &&
    (!notes.dealt || (end.seat !== null && same(notes.dealt, sortTiles(hands[end.seat])))) &&
    Object.entries(notes.draws ?? {}).every(([place, tile]) => wall[+place] === tile)
  );
}

/** The tiles in sight at the end that came to a seat from the wall, wherever they lie now. */
function tilesFromWall(end: View, seat: number): (string | null)[] {
  const { result, offer } = end;
  const melded = end.seats[seat].melds.flatMap(({ tiles, claimed }) =>
    tiles.filter((_, place) => place !== tiles.indexOf(claimed ?? '')),
  );
  const given = end.seats.flatMap(({ melds }) =>
    melds.filter(({ giver }) => giver === seat).map(({ claimed }) => claimed),
  );
  const offered = offer?.kong && offer.seat === seat ? offer.tile : null;
  const drawnToWin = result?.winner === seat && result.giver === null ? result.tile : null;
  return [
    ...(result?.hands[seat] ?? []),
    ...end.seats[seat].discards,
    ...melded,
    ...given,
    offered,
    drawnToWin,
  ];
}

/** Each seat ends with its own deal and draws. Draws that we did not see may have gone to anyone. */
function fitsTheTable({ hands, wall }: Deal, drawers: Notes['drawers'] = {}, end: View): boolean {
  const [front, back] = [tilesOffTheWall(end) - kongsIn(end), WALL - kongsIn(end) - end.face_up.length];
  const drawnBy = (seat?: number) =>
    wall.filter((_, place) => (place < front || place >= back) && drawers[place] === seat);
  const takeFrom = (pool: string[], tile: string) =>
    pool.includes(tile) && !!pool.splice(pool.indexOf(tile), 1);
  const unwatched = drawnBy(undefined);
  const seatsFit = hands.every((dealt, seat) => {
    const own = [...dealt, ...drawnBy(seat)];
    return tilesFromWall(end, seat).every(
      (tile) => tile === null || takeFrom(own, tile) || takeFrom(unwatched, tile),
    );
  });
  return seatsFit && end.face_up.every((tile) => takeFrom(unwatched, tile));
}

/** A match's first dealer, and any draw for seats, are those that the proof leads to. */
function fitsTheSeating(proof: Proof, { dealer_rolls, reseating }: Opening, dealer: number): boolean {
  const below = chance(proof, 'seats');
  const pips = ([one, other]: number[]) => one + other;
  if (reseating) {
    const rolls = [roll(below), roll(below)];
    const [east, first] = rolls.map((dice) => (reseating.roller + pips(dice) - 1) % 4);
    const pile = shuffled(SEATS, below);
    const winds = SEATS.map((seat) => pile[(seat + 4 - first) % 4]);
    return east === dealer && same([rolls, east, winds], [reseating.rolls, reseating.east, reseating.winds]);
  }
  const rounds = [];
  let rolling = SEATS;
  while (rolling.length > 1) {
    const rolls = SEATS.map((seat) => (rolling.includes(seat) ? roll(below) : null));
    const sums = rolls.map((dice) => (dice ? pips(dice) : 0));
    rounds.push(rolls);
    rolling = SEATS.filter((seat) => sums[seat] === Math.max(...sums));
  }
  return rolling[0] === dealer && same(rounds, dealer_rolls);
}
