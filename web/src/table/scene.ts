/** Gives every tile on the cloth a key, a face and a place. The player's own standing tiles are in hand.ts. */

import type { View } from '../protocol/types';
import type { Box } from './box';
import { extent, flow, pointIn, type Run } from './flow';
import { inHandOrder, meldPlaces } from './hand';
import { sideOf, STANDING, type Layout } from './layout';
import { LONG, THICK, type Plan } from './plan';

export type Zone = 'wall' | 'rack' | 'melds' | 'river' | 'aside';

interface Identity {
  /** Names the tile's place, and stays while the tile does. */
  key: string;
  zone: Zone;
  /** Null in the wall. */
  seat: number | null;
  face: string | null;
  /** Face down to the others, but known to this viewer. */
  secret?: boolean;
  /** The latest discard, or a tile offered to a kong. */
  latest?: boolean;
  meld?: string;
}

export interface Piece extends Identity {
  /** The middle of its underside. */
  x: number;
  y: number;
  z: number;
  size: number;
  /** The side whose player it faces. */
  side: number;
  standing: boolean;
  /** It lies in the hand's area, and its place is on the screen and not on the cloth. */
  closeUp?: boolean;
}

export interface Viewpoint {
  layout: Layout;
  plan: Plan;
  /** The seat drawn nearest. */
  near: number;
  /** Every seat's concealed tiles, where they may be shown. */
  open?: string[][];
}

/** A hidden hand has nothing to read, so it is drawn smaller and leaves room for the melds. */
const RACK_SCALE = 0.7;
const MELD_GAP = 0.25;
const DEALT = 13;

export function scene(view: View, viewpoint: Viewpoint): Piece[] {
  const wall = wallOf(view, viewpoint.plan);
  const seats = view.seats.flatMap((_, seat) => {
    const side = sideOf(seat, viewpoint.near, view.seats.length);
    const late = wall.every((piece) => !viewpoint.plan.sides[side].blockedBy.includes(piece.side));
    return [
      ...(side ? edgeOf(view, seat, side, viewpoint) : ownMelds(view, seat, viewpoint.layout)),
      ...riverOf(view, seat, side, viewpoint.plan, late),
    ];
  });
  return [...wall, ...seats];
}

/** The tiles still to be drawn. The last to go is number 0, so that the keys stay. */
function wallOf(view: View, plan: Plan): Piece[] {
  const tiles = Math.max(view.draws_left, 4 * view.setup.kinds.length - DEALT * view.seats.length);
  const walls = [...plan.drawOrder]
    .reverse()
    .map((side) => ({ side, ...extent(plan.sides[side].wall, side) }));
  const total = walls.reduce((sum, { length }) => sum + length, 0);
  const size = Math.min(
    Math.min(...walls.map(({ depth }) => depth)) / LONG,
    total / (tiles / 2 + 2 * walls.length),
  );
  const stacks = walls.flatMap(({ side, length, depth }) => {
    const count = Math.ceil(((tiles / 2) * length) / total);
    return Array.from({ length: count }, (_, place) => {
      const along = length / 2 + (place + 0.5 - count / 2) * size;
      return {
        side,
        ...pointIn(plan.sides[side].wall, side, side === 2 ? length - along : along, depth / 2),
      };
    });
  });
  return Array.from({ length: view.draws_left }, (_, place) => ({
    key: `wall ${place}`,
    zone: 'wall',
    seat: null,
    face: null,
    ...stacks[place >> 1],
    z: (place % 2) * THICK * size,
    size,
    standing: false,
  }));
}

function meldsOf(view: View, seat: number): Identity[][] {
  const offered = view.offer?.kong && view.offer.seat === seat ? view.offer.tile : null;
  return view.seats[seat].melds.map(({ tiles, kind, face_down }, number) => {
    const growing = kind === 'pung' && tiles[0] === offered;
    const faces = growing ? [...tiles, offered] : tiles.length ? tiles : [null, null, null, null];
    return faces.map((face, place) => ({
      key: `meld ${seat} ${number} ${place}`,
      zone: 'melds',
      seat,
      face,
      secret: face_down && face !== null,
      latest: growing && place === tiles.length,
      meld: kind,
    }));
  });
}

const meldRun = (meld: Identity[]): Run => ({ length: meld.length, gapBefore: MELD_GAP });

/** Another seat's hand, with its melds beside it or, where they do not fit, before it. */
function edgeOf(view: View, seat: number, side: number, { plan, open }: Viewpoint): Piece[] {
  const { held } = view.seats[seat];
  const melds = meldsOf(view, seat);
  const faces = open ? inHandOrder(open[seat], view.wild) : Array<null>(held).fill(null);
  const rack = faces.map((face, place): Identity => {
    return {
      key: `rack ${seat} ${face} ${place - (faces as unknown[]).indexOf(face)}`,
      zone: 'rack',
      seat,
      face,
    };
  });
  // A place is kept for the next draw, so that nothing moves when it comes.
  const places = Math.max(rack.length, rack.length - (rack.length % 3) + 2);
  const groups = open ? Array.from({ length: places }, (_, place) => rack.slice(place, place + 1)) : [rack];
  const runs = groups.map((): Run => ({ length: open ? 1 : places * RACK_SCALE }));
  const zone = plan.sides[side].edge;
  const { length, depth } = extent(zone, side);
  const { size, starts, used } = flow([...runs, ...melds.map(meldRun)], zone, side, plan.tile);
  const lines = 1 + starts[starts.length - 1].line;
  return [...groups, ...melds].flatMap((group, number) =>
    group.map((identity, place) => {
      const standing = !open && identity.zone === 'rack';
      const own = standing ? size * RACK_SCALE : size;
      const { along, line } = starts[number];
      // A standing tile reaches outward on the screen, so it stands at the inner side of its line.
      const out =
        (lines - line - (standing ? (side === 2 ? 0.85 : lines > 1 ? 0.45 : 0.68) : 0.5)) * size * LONG +
        (depth - lines * size * LONG) / 2;
      const at = pointIn(zone, side, (length - used) / 2 + along + (place + 0.5) * own, out);
      return { ...identity, ...at, z: 0, size: own, side, standing };
    }),
  );
}

/** The near seat's melds lie in the hand's area, in the places that their tiles have left. */
function ownMelds(view: View, seat: number, { hand }: Layout): Piece[] {
  const melds = meldsOf(view, seat);
  const length = melds.reduce((sum, meld) => sum + meld.length + MELD_GAP, -MELD_GAP);
  const size = hand.tile * Math.min(0.76, (meldPlaces(hand, melds.length) - 0.3) / length);
  const y = hand.y + hand.lift + hand.tile * STANDING - (size * LONG) / 2 - 2;
  let along = -MELD_GAP;
  return melds.flatMap((meld) => {
    along += MELD_GAP;
    return meld.map((identity) => {
      const x = hand.x + 1 + (along++ + 0.5) * size;
      return { ...identity, x, y, z: 0, size, side: 0, standing: false, closeUp: true };
    });
  });
}

/** Discards, from the middle of the table toward their owner. Tiles set aside begin a line of their own. */
function riverOf(view: View, seat: number, side: number, plan: Plan, late: boolean): Piece[] {
  const { discards, declared_at, aside } = view.seats[seat];
  const tiles: Identity[] = [
    ...discards.map((face, place): Identity => ({
      key: `river ${seat} ${place}`,
      zone: 'river',
      seat,
      face,
      secret: face !== null && place === declared_at,
      latest: seat === view.last_discarder && place === discards.length - 1 && !view.offer?.kong,
    })),
    ...aside.map((face, place): Identity => ({ key: `aside ${seat} ${place}`, zone: 'aside', seat, face })),
  ];
  const runs = tiles.map((_, place): Run => ({ length: 1, newLine: place === discards.length }));
  const fitted = (zone: Box) => ({ zone, ...flow(runs, zone, side, plan.tile) });
  const early = fitted(plan.sides[side].river);
  const { zone, size, starts } = late && early.size < plan.tile ? fitted(plan.sides[side].lateRiver) : early;
  const { length } = extent(zone, side);
  return tiles.map((identity, place) => {
    const { along, line } = starts[place];
    const middle = (length % size) / 2 + along + size / 2;
    // Each river begins at its owner's left, so that the first discards of two seats never meet.
    const at = pointIn(zone, side, side === 2 ? length - middle : middle, (line + 0.5) * size * LONG);
    return { ...identity, ...at, z: 0, size, side, standing: false };
  });
}
