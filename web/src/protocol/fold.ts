import { sortTiles } from '../tiles/order';
import type { HandEvent, MeldView, View } from './types';

/** The view after one more event. It only moves tiles as it is told to, and an unknown event moves none. */
export function fold(before: View, event: HandEvent): View {
  const view = {
    ...before,
    tiles: [...before.tiles],
    seats: before.seats.map((each) => ({ ...each, melds: [...each.melds], discards: [...each.discards] })),
  };
  if (event[0] === 'end') return { ...view, result: event[1], turn: null, drawn: null };
  const seat = event[1];
  const place = view.seats[seat];
  switch (event[0]) {
    case 'take':
    case 'draw': {
      const drawn = seat === view.seat ? event[2] : null;
      place.held += 1;
      if (drawn) view.tiles = sortTiles([...view.tiles, drawn]);
      if (event[0] === 'take') view.face_up = event[4];
      return { ...view, turn: seat, offer: null, drawn, draws_left: event[3] };
    }
    case 'offer_kong':
      lose(view, seat, [event[2]]);
      return { ...view, turn: null, drawn: null, offer: { seat, tile: event[2], kong: true } };
    case 'declare':
    case 'discard': {
      lose(view, seat, [event[2]]);
      if (event[0] === 'declare') place.declared_at = place.discards.length;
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
      return { ...view, turn: seat, drawn: null, offer: null };
    default:
      return before;
  }
}

function gather(view: View, seat: number, meld: MeldView): void {
  if (meld.giver === null) {
    lose(view, seat, Array(4).fill(meld.tiles[0] ?? null));
  } else if (meld.kind !== 'added_kong') {
    const claimed = meld.tiles.indexOf(view.seats[meld.giver].discards.pop() ?? '');
    lose(
      view,
      seat,
      meld.tiles.filter((_, place) => place !== claimed),
    );
    view.last_discarder = null;
  }
}

function lose(view: View, seat: number, tiles: (string | null)[]): void {
  view.seats[seat].held -= tiles.length;
  if (seat !== view.seat) return;
  for (const tile of tiles) view.tiles.splice(view.tiles.indexOf(tile ?? ''), 1);
}
