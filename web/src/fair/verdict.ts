import { fold } from '../protocol/fold';
import type { HandEvent, Opening, Proof, View } from '../protocol/types';
import { chance, digest, modulo, rebuild, roll, shuffled, type Deal } from './shuffle';
import { fitsTheWall, seenDraw, type SeenDraw } from './tiles';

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
  seenDraws?: SeenDraw[];
  /** How many seats to the right the dealt tiles were passed. */
  passedBy?: number;
  /** An event came that this client does not know, and it may have moved tiles. */
  lostTrack?: boolean;
}

export type Verdict = 'verified' | 'unverifiable' | 'failed';

const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** The notes after these events, which followed this view. */
export function withEvents(notes: Notes, events: HandEvent[], view: View): Notes {
  const noted = { ...notes };
  for (const event of events) {
    const before = view;
    view = fold(before, event);
    if (view === before) noted.lostTrack = true;
    if (event[0] === 'draw') noted.seenDraws = [...(noted.seenDraws ?? []), seenDraw(event, before)];
    if (event[0] === 'exchange') noted.passedBy = modulo(event[2] - event[1], view.seats.length);
  }
  return noted;
}

/** "Failed" accuses the server, so it is never the answer to what this code cannot follow. */
export function judge(
  notes: Notes | undefined,
  proof: Proof,
  opening: Opening,
  end: View,
  isFirstHand: boolean,
): Verdict {
  try {
    if (!isSound(proof, end.seats.length) || (notes && !wasPromised(proof, notes))) return 'failed';
    if (notes?.lostTrack) return 'unverifiable';
    const deal = rebuild(proof, end);
    const fits =
      same(deal.dice, opening.dice) &&
      fitsTheDeal(deal, notes, end) &&
      fitsTheWall(deal, notes?.seenDraws ?? [], end) &&
      (!isFirstHand || fitsTheSeating(proof, opening, end));
    if (!fits) return 'failed';
  } catch {
    return 'unverifiable';
  }
  return notes?.commitments && proof.values.includes(notes.value) ? 'verified' : 'unverifiable';
}

function isSound({ secret, secret_hash, values, commitments }: Proof, seats: number): boolean {
  const opens = (value: string, hash: string | null) =>
    /^[0-9a-f]{64}$/.test(value) && digest(value) === hash;
  const opened = values.every((value, slot) => value === null || opens(value, commitments[slot]));
  return opens(secret, secret_hash) && values.length === seats && opened;
}

function wasPromised(proof: Proof, { tampered, secretHash, commitments }: Notes): boolean {
  return (
    !tampered && secretHash === proof.secret_hash && (!commitments || same(commitments, proof.commitments))
  );
}

function fitsTheDeal({ hands, lots }: Deal, notes: Notes | undefined, { seat, setup }: View): boolean {
  const secretLots = lots.filter((_, place) => setup.lots[place].drawn === null);
  return (
    setup.lots.every(({ drawn }, place) => drawn === null || drawn === lots[place]) &&
    (notes?.passedBy === undefined || secretLots.includes(notes.passedBy)) &&
    (!notes?.dealt || (seat !== null && same([...notes.dealt].sort(), [...hands[seat]].sort())))
  );
}

/** A match's first dealer, and any draw for seats, are those that the proof leads to. */
function fitsTheSeating(proof: Proof, { dealer_rolls, reseating }: Opening, end: View): boolean {
  const seats = [...end.seats.keys()];
  const below = chance(proof, 'seats');
  const pips = ([one, other]: number[]) => one + other;
  if (reseating) {
    const rolls = [roll(below), roll(below)];
    const [east, first] = rolls.map((dice) => (reseating.roller + pips(dice) - 1) % seats.length);
    const pile = shuffled(seats, below);
    const winds = seats.map((seat) => pile[modulo(seat - first, seats.length)]);
    return (
      east === end.dealer && same([rolls, east, winds], [reseating.rolls, reseating.east, reseating.winds])
    );
  }
  const rounds = [];
  let rolling = seats;
  while (rolling.length > 1) {
    const rolls = seats.map((seat) => (rolling.includes(seat) ? roll(below) : null));
    const sums = rolls.map((dice) => (dice ? pips(dice) : 0));
    rounds.push(rolls);
    rolling = seats.filter((seat) => sums[seat] === Math.max(...sums));
  }
  return rolling[0] === end.dealer && same(rounds, dealer_rolls);
}
