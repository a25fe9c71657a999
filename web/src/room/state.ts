/** What this device knows of a room, and how each message changes it. Everything here is pure. */

import { fold } from '../protocol/fold';
import type { Advised, Outlook, Prompt, RoomView, ServerMessage, View } from '../protocol/types';
import { NO_TAPS, stillUnconfirmed, type Taps } from './unconfirmed';

export interface RoomState {
  room: RoomView | null;
  /** Null for a watcher. */
  seat: number | null;
  /** The seat that is ours from the next deal. Until then we see what a watcher does. */
  nextSeat: number | null;
  hand: View | null;
  prompt: Prompt | null;
  /** When the clock that we may see runs out, on this device's clock. */
  deadline: number | null;
  outlook: Outlook | null;
  advice: Advised | null;
  /** How far the server's clock is ahead of this device's, in milliseconds. */
  serverAhead: number;
  taps: Taps;
}

export const NO_ROOM: RoomState = {
  room: null,
  seat: null,
  nextSeat: null,
  hand: null,
  prompt: null,
  deadline: null,
  outlook: null,
  advice: null,
  serverAhead: 0,
  taps: NO_TAPS,
};

/** The state after a message that came at `now`. One that this client does not know changes nothing. */
export function reduce(state: RoomState, message: ServerMessage, now: number): RoomState {
  const next = { ...state, ...changesBy(message, state, now) };
  return { ...next, taps: stillUnconfirmed(state, next, message) };
}

function changesBy(message: ServerMessage, state: RoomState, now: number): Partial<RoomState> {
  const asked = (prompt: Prompt | null = null, clock: number | null = null) => ({
    // A prompt that is told again stays the same object, so that a choice in the making stays open.
    prompt: prompt?.[0] === state.prompt?.[0] ? state.prompt : prompt,
    deadline: clock === null ? null : now + clock,
  });
  switch (message[0]) {
    case 'state': {
      const { room, seat, hand, prompt, clock, now: serverNow, next_seat: nextSeat } = message[1];
      return {
        room,
        seat,
        nextSeat,
        hand,
        outlook: null,
        serverAhead: serverNow - now,
        ...asked(prompt, clock),
      };
    }
    case 'room':
      return { room: state.room && { ...state.room, ...message[1] } };
    case 'hand':
      return { hand: message[1], seat: message[2], nextSeat: null, ...asked() };
    case 'play':
      return { hand: state.hand && message[1].reduce(fold, state.hand), ...asked(message[3], message[2]) };
    case 'hints':
      return { outlook: message[1] };
    case 'advice':
      return { advice: message };
    default:
      return {};
  }
}

/** The hand as its player should see it: a discard shows before the server has confirmed it. */
export function shownHand(hand: View | null, move: string | null): View | null {
  const [verb, tile] = move?.split(' ') ?? [];
  if (!hand || hand.seat === null) return hand;
  if (verb === 'discard') return fold(hand, ['discard', hand.seat, tile]);
  return verb === 'ready' ? fold(hand, ['declare', hand.seat, tile]) : hand;
}
