/** Takes part in each shuffle, and notes what it needs to check it afterwards. */

import { recall, remember } from '../app/storage';
import type { ClientMessage, HandEvent, RoomView, View } from '../protocol/types';
import { digest, randomValue } from './shuffle';
import { judge, withEvents, type Notes, type Verdict } from './verdict';

const NOTES_KEPT = 24;

// Read afresh each time, so that two tabs and a reloaded page all hold to one value.
const allNotes = () => recall<Record<string, Notes | undefined>>('shuffles', {});

function note(key: string, notes: Notes): Notes {
  remember(
    'shuffles',
    Object.fromEntries(Object.entries({ ...allNotes(), [key]: notes }).slice(-NOTES_KEPT)),
  );
  return notes;
}

/** The deal that follows so many earlier ones. */
const keyOf = (room: RoomView, dealsBefore: number) => `${room.code}/${dealsBefore}`;

const placeOf = (room: RoomView) => `${room.match}/${room.hand_number}`;

export class Witness {
  #room: RoomView | null = null;
  #sent = '';
  #awaitedDeal: string | null = null;

  constructor(private readonly send: (message: ClientMessage) => void) {}

  reconnected(): void {
    this.#sent = '';
    this.#awaitedDeal = null;
  }

  sawRoom(room: RoomView): void {
    // A challenge's deals are everyone's, so no player has a part in them.
    if (room.settings.challenge) return;
    this.#room = room;
    const key = keyOf(room, room.deals);
    let notes = allNotes()[key] ?? note(key, { secretHash: room.secret_hash, value: randomValue() });
    if (this.#isCheating(room, key, notes)) {
      note(key, { ...notes, tampered: true });
    } else if (room.commitments) {
      notes = note(key, { ...notes, commitments: room.commitments, after: placeOf(room) });
      this.#awaitedDeal = key;
      if (room.commitments.includes(digest(notes.value))) this.#sendOnce(['disclose', notes.value]);
    } else if (!notes.commitments) {
      // With commitments noted, this tab merely lags behind another.
      this.#sendOnce(['commit', room.deals, digest(notes.value)]);
    }
  }

  /** The deal comes before the news that the room's count of deals has grown. */
  sawDeal(view: View): void {
    this.#awaitedDeal = null;
    this.#amend(0, () => ({ dealt: view.tiles }));
  }

  sawEvents(events: HandEvent[], view: View): void {
    this.#amend(1, (notes) => withEvents(notes, events, view));
  }

  verdict(room: RoomView, end: View): Verdict | null {
    const notes = allNotes()[keyOf(room, room.deals - 1)];
    if (room.settings.challenge) return null;
    return room.proof && room.opening && judge(notes, room.proof, room.opening, end, room.hand_number === 1);
  }

  /** Once a deal is fixed, an honest server changes nothing about it and deals it. */
  #isCheating(room: RoomView, key: string, notes: Notes): boolean {
    const dropped = this.#awaitedDeal !== null && (this.#awaitedDeal !== key || !room.commitments);
    const altered =
      !!room.commitments && !!notes.commitments && String(room.commitments) !== String(notes.commitments);
    const repeated = Object.entries(allNotes()).some(
      ([other, each]) =>
        room.commitments && other !== key && other.startsWith(room.code) && each?.after === placeOf(room),
    );
    return dropped || altered || repeated || notes.secretHash !== room.secret_hash;
  }

  #amend(dealsAgo: number, more: (notes: Notes) => Partial<Notes>): void {
    const key = this.#room && keyOf(this.#room, this.#room.deals - dealsAgo);
    const notes = key && allNotes()[key];
    if (key && notes) note(key, { ...notes, ...more(notes) });
  }

  #sendOnce(message: ClientMessage): void {
    if (this.#sent !== String(message)) this.send(message);
    this.#sent = String(message);
  }
}
