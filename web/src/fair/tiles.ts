/** Checks the tiles that were seen in a hand against the wall that its proof leads to. */

import type { Drew, View } from '../protocol/types';
import { HELD, type Deal } from './shuffle';

export interface SeenDraw {
  seat: number;
  /** Null for another seat's. */
  tile: string | null;
  fromBack: boolean;
  /** How many tiles had left the wall before it, and how many kongs had been made. */
  gone: number;
  kongs: number;
}

const kongsIn = (view: View) =>
  view.seats.flatMap(({ melds }) => melds).filter(({ kind }) => kind.endsWith('kong')).length;

function tilesOffTheWall(view: View): number {
  const laid = view.seats.map(
    ({ held, discards, aside, melds }) => held - HELD + discards.length + aside.length + 3 * melds.length,
  );
  const offered = Number(view.offer?.kong ?? false);
  return laid.reduce((sum, count) => sum + count) - 1 + kongsIn(view) + offered + view.shown.length;
}

export function seenDraw([, seat, tile, , fromBack = false]: Drew, before: View): SeenDraw {
  return { seat, tile, fromBack, gone: tilesOffTheWall(before), kongs: kongsIn(before) };
}

/** A game takes every kong's tile from the same end. Where we saw none come from the back, either will do. */
export function fitsTheWall(deal: Deal, draws: SeenDraw[], end: View): boolean {
  const isFromBack = end.face_up.length > 0 || draws.some(({ fromBack }) => fromBack);
  return fits(deal, draws, end, true) || (!isFromBack && fits(deal, draws, end, false));
}

/** Each seat ends with its own deal and draws. Draws that we did not see may have gone to anyone. */
function fits({ hands, wall }: Deal, draws: SeenDraw[], end: View, kongsFromBack: boolean): boolean {
  const offTheBack = (kongs: number) => (kongsFromBack ? kongs : 0);
  const placeOf = ({ fromBack, gone, kongs }: SeenDraw) =>
    fromBack ? wall.length - kongs : gone - offTheBack(kongs);
  if (draws.some((draw) => draw.tile && draw.tile !== wall[placeOf(draw)])) return false;

  const drawers = new Map(draws.map((draw) => [placeOf(draw), draw.seat]));
  const front = tilesOffTheWall(end) - offTheBack(kongsIn(end));
  const back = wall.length - offTheBack(kongsIn(end)) - end.face_up.length;
  const drawnBy = (seat?: number) =>
    wall.filter((_, place) => (place < front || place >= back) && drawers.get(place) === seat);
  // A secret lot says where dealt tiles are passed to, and then they too may have gone to anyone.
  const arePassed = end.setup.lots.some(({ drawn }) => drawn === null);
  const anyones = [...drawnBy(undefined), ...(arePassed ? hands.flat() : [])];
  const own = hands.map((dealt, seat) => [...(arePassed ? [] : dealt), ...drawnBy(seat)]);
  const seatsFit = own.every((pool, seat) =>
    tilesFromWall(end, seat).every((tile) => tile === null || take(pool, tile) || take(anyones, tile)),
  );
  const rest = own.flat();
  return (
    seatsFit &&
    [...end.face_up, ...end.shown].every((tile) => take(anyones, tile)) &&
    end.seats.flatMap(({ aside }) => aside).every((tile) => take(rest, tile) || take(anyones, tile))
  );
}

const take = (pool: string[], tile: string) => pool.includes(tile) && !!pool.splice(pool.indexOf(tile), 1);

/** The tiles in sight at the end that came to a seat from the wall, wherever they lie now, unless set aside. */
function tilesFromWall({ result, offer, seats, wins }: View, seat: number): (string | null)[] {
  const { melds, discards, aside } = seats[seat];
  const melded = melds.flatMap(({ tiles, claimed }) =>
    tiles.filter((_, place) => place !== tiles.indexOf(claimed ?? '')),
  );
  const given = seats.flatMap((each) => each.melds).filter(({ giver }) => giver === seat);
  const drawnToWin = wins.filter(({ winner, giver }) => winner === seat && giver === null && !aside.length);
  return [
    ...(result?.hands[seat] ?? []),
    ...discards,
    ...melded,
    ...given.map(({ claimed }) => claimed),
    ...drawnToWin.map(({ tile }) => tile),
    offer?.kong && offer.seat === seat ? offer.tile : null,
  ];
}
