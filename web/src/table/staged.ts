/** Views and screens for the table's tests. */

import type { MeldView, View } from '../protocol/types';
import { KINDS, spell } from '../tiles/order';
import { layOut, sideOf, type Screen } from './layout';
import { planOf } from './plan';
import type { Viewpoint } from './scene';

export const SCREENS: Screen[] = [
  [320, 568],
  [360, 640],
  [390, 844],
  [820, 1180],
].flatMap(([short, long]) =>
  [{}, { large: true }, { textZoom: 1.3 }, { coached: true }].flatMap((how) => [
    { width: short, height: long, ...how },
    { width: long, height: short, ...how },
  ]),
);

export const meldOf = (tiles: string, kind: MeldView['kind'] = 'pung'): MeldView => ({
  kind,
  tiles: spell(tiles),
  giver: 1,
  claimed: null,
  face_down: false,
});

/** A hand in which every seat has made so many discards and kongs. */
export function staged(seats: number, discards: number, kongs = 0): View {
  return {
    seat: 0,
    dealer: 0,
    tiles: KINDS.slice(0, 13 - 3 * kongs),
    drawn: null,
    seats: Array.from({ length: seats }, () => ({
      held: 13 - 3 * kongs,
      melds: Array.from({ length: kongs }, () => meldOf('1111z', 'claimed_kong')),
      discards: Array.from({ length: discards }, (_, place) => KINDS[place % KINDS.length]),
      declared_at: null,
      marks: [],
      aside: [],
    })),
    draws_left: Math.max(0, 136 - seats * (13 + discards + kongs)),
    setup: { kinds: KINDS, lots: [] },
    wild: [],
    offer: null,
    last_discarder: null,
  } as Partial<View> as View;
}

export function viewpointOf(view: View, screen: Screen, isOpen = false): Viewpoint {
  const layout = layOut(screen);
  const sides = view.seats.map((_, seat) => sideOf(seat, 0, view.seats.length));
  const open = isOpen ? view.seats.map(({ held }) => KINDS.slice(0, held)) : undefined;
  return { layout, plan: planOf(layout, sides, isOpen), near: 0, open };
}
