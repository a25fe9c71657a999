import type { RoomView } from '../protocol/types';
import { isInMatch } from './announcements';
import type { RoomState } from './state';

export type Holdup = 'paused' | 'awaiting' | 'free_seat' | 'away' | 'overdue';

/** Of these seats, the first that is another's and that auto-play has not taken over. */
export const firstIdle = (seats: number[], room: RoomView, own: number | null) =>
  seats.find((seat) => seat !== own && room.presence[seat] !== 'auto');

/** What keeps this viewer from playing, and is worth a word where her buttons would be. */
export function holdupOf(
  room: RoomView,
  { seat, nextSeat }: Pick<RoomState, 'seat' | 'nextSeat'>,
): Holdup | null {
  if (room.paused_until) return 'paused';
  if (nextSeat !== null) return 'awaiting';
  if (seat === null) return room.free_seats.length ? 'free_seat' : null;
  if (!isInMatch(room)) return null;
  if (firstIdle(room.absent, room, seat) !== undefined) return 'away';
  return firstIdle(room.overdue, room, seat) === undefined ? null : 'overdue';
}
