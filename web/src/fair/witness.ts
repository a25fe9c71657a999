/** Takes part in each shuffle, and notes what it needs to check it afterwards. */

import { recall, remember } from '../app/storage';
import type { ClientMessage, HandEvent, RoomView, View } from '../protocol/types';
import { digest, randomValue } from './shuffle';
import { judge, nextPlace, type Notes, type Verdict } from './verdict';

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

export class Witness {
  #room: RoomView | null = null;
  #sent = '';

  constructor(private readonly send: (message: ClientMessage) => void) {}

  reconnected(): void {
    this.#sent = '';
  }

  sawRoom(room: RoomView): void {
    this.#room = room;
    const key = keyOf(room, room.deals);
    let notes = allNotes()[key] ?? note(key, { secretHash: room.secret_hash, value: randomValue() });
    if (room.commitments && !notes.commitments) {
      const after = `${room.match}/${room.hand_number}`;
      const again = Object.entries(allNotes()).some(
        ([other, each]) => other.startsWith(room.code) && each?.after === after,
      );
      notes = note(key, {
        ...notes,
        commitments: room.commitments,
        after,
        tampered: notes.tampered || again,
      });
    }
    const unchanged = JSON.stringify(room.commitments) === JSON.stringify(notes.commitments ?? null);
    if (!unchanged || notes.secretHash !== room.secret_hash) note(key, { ...notes, tampered: true });
    else if (!room.commitments) this.#sendOnce(['commit', room.deals, digest(notes.value)]);
    else if (room.commitments.includes(digest(notes.value))) this.#sendOnce(['disclose', notes.value]);
  }

  /** The deal comes before the news that the room's count of deals has grown. */
  sawDeal(view: View): void {
    this.#amend(0, () => ({ dealt: view.tiles }));
  }

  sawEvent(event: HandEvent, before: View): void {
    const tile = event[0] === 'draw' ? event[2] : null;
    if (tile) this.#amend(1, ({ draws }) => ({ draws: { ...draws, [nextPlace(before)]: tile } }));
  }

  verdict(room: RoomView, end: View): Verdict | null {
    return (
      room.proof &&
      room.opening &&
      judge(allNotes()[keyOf(room, room.deals - 1)], room.proof, room.opening, end)
    );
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
