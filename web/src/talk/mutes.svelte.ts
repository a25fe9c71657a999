/** Whom this device has muted. It goes by room and name, since a rematch changes the seats. */

import { recall, remember } from '../app/storage';
import type { RoomView } from '../protocol/types';

const KEPT = 50;

let mutes = $state.raw(recall<string[]>('mutes', []));

const keyOf = (room: RoomView, seat: number) => `${room.code}/${room.seats[seat]?.name}`;

export const isMuted = (room: RoomView, seat: number) => mutes.includes(keyOf(room, seat));

export function setMuted(room: RoomView, seat: number, muted: boolean): void {
  const key = keyOf(room, seat);
  mutes = [...mutes.filter((other) => other !== key), ...(muted ? [key] : [])].slice(-KEPT);
  remember('mutes', mutes);
}

/** A muted player who changes his name stays muted. */
export function followRenames(before: RoomView, after: RoomView): void {
  if (before.match !== after.match || (after.phase !== 'playing' && after.phase !== 'between')) return;
  after.seats.forEach(
    (profile, seat) =>
      !profile?.bot && isMuted(before, seat) && !isMuted(after, seat) && setMuted(after, seat, true),
  );
}
