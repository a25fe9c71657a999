import { sortTiles } from '../tiles/order';
import type { HandEvent, MeldView, View } from './types';

/** The view after one more event. It only moves tiles as it is told to, and an unknown event moves none. */
export function fold(before: View, event: HandEvent): View {
  const view = {
    ...before,
    tiles: [...before.tiles],
    seats: before.seats.map((each) => ({ ...each, melds: [...each.melds], discards: [...each.discards] })),
  };
  switch (event[0]) {
    case 'end': {
      const { payments, wins } = event[1];
      return { ...view, result: event[1], payments, wins, turn: null, drawn: null };
    }
    case 'choosing':
      return { ...view, choosing: event[1] };
    case 'win':
      return { ...view, wins: [...view.wins, event[1]] };
    case 'pay':
      return { ...view, payments: [...view.payments, ...event[1]] };
    case 'show':
      return { ...view, shown: [...view.shown, ...event[1]], draws_left: event[2] };
  }
  const seat = event[1];
  const place = view.seats[seat];
  switch (event[0]) {
    case 'take':
    case 'draw': {
      const drawn = seat === view.seat ? event[2] : null;
      gain(view, seat, [drawn]);
      if (view.turn !== seat) view.kongs_in_a_row = [];
      if (event[0] === 'take') view.face_up = event[4];
      return { ...view, turn: seat, offer: null, drawn, draws_left: event[3] };
    }
    case 'offer_kong':
      lose(view, seat, [event[2]]);
      return { ...view, turn: null, drawn: null, offer: { seat, tile: event[2], kong: true } };
    case 'declare':
    case 'discard': {
      lose(view, seat, [event[2]]);
      if (event[0] === 'declare') {
        place.declared_at = place.discards.length;
        place.marks = [...place.marks, 'declared'];
      }
      place.discards.push(event[2]);
      const offer = event[0] === 'discard' ? { seat, tile: event[2], kong: false } : null;
      return { ...view, turn: null, drawn: null, offer, last_discarder: seat };
    }
    case 'reveal':
      place.melds[event[2]] = event[3];
      return view;
    case 'meld':
      place.melds[event[2]] = event[3];
      gather(view, seat, event[3]);
      if (event[3].kind.endsWith('kong')) view.kongs_in_a_row = [...view.kongs_in_a_row, event[3].kind];
      return { ...view, turn: seat, drawn: null, offer: null };
    case 'aside':
      if (!view.offer) lose(view, seat, [event[2]]);
      else if (!view.offer.kong) takeDiscard(view, view.offer.seat);
      place.aside = [...place.aside, event[2]];
      return { ...view, turn: null, drawn: null, offer: null };
    case 'mark':
      place.marks = [...place.marks, event[2]];
      return view;
    case 'chose': {
      const choosing = view.choosing.filter((each) => each !== seat);
      const chosen = seat === view.seat ? event[2] : view.chosen;
      return { ...view, choosing, chosen: choosing.length ? chosen : null };
    }
    case 'exchange':
      lose(view, seat, event[3]);
      gain(view, seat, event[4]);
      return view;
    default:
      return before;
  }
}

function gather(view: View, seat: number, meld: MeldView): void {
  if (meld.giver === null) {
    lose(view, seat, Array(4).fill(meld.tiles[0] ?? null));
  } else if (meld.kind !== 'added_kong') {
    const claimed = meld.tiles.indexOf(takeDiscard(view, meld.giver) ?? '');
    lose(
      view,
      seat,
      meld.tiles.filter((_, place) => place !== claimed),
    );
    view.kongs_in_a_row = [];
  }
}

function takeDiscard(view: View, giver: number): string | null | undefined {
  view.last_discarder = null;
  return view.seats[giver].discards.pop();
}

function gain(view: View, seat: number, tiles: (string | null)[]): void {
  view.seats[seat].held += tiles.length;
  if (seat === view.seat) view.tiles = sortTiles([...view.tiles, ...tiles.filter((tile) => tile !== null)]);
}

function lose(view: View, seat: number, tiles: (string | null)[]): void {
  view.seats[seat].held -= tiles.length;
  if (seat !== view.seat) return;
  for (const tile of tiles) view.tiles.splice(view.tiles.indexOf(tile ?? ''), 1);
}
