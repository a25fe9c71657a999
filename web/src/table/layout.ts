/** Where everything on the table goes, in pixels, for a screen of any size. */

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Place {
  badge: Box;
  river: Box;
  melds: Box;
  /** The backs of its concealed tiles. The bottom seat has none. */
  rack?: Box;
  /** Where the discards lie until there is a meld to make way for, if that is elsewhere. */
  bareRiver?: Box;
}

export interface Layout {
  upright: boolean;
  /** Of text and buttons: 1 on a common phone. */
  scale: number;
  /** The widest that a discard or another seat's meld is drawn. */
  tile: number;
  bar: Box;
  tools: Box;
  faceUp: Box;
  dial: Box;
  /** Prompts and buttons, just above the hand. */
  strip: Box;
  hand: Box & { tile: number; columns: number };
  /** From the bottom seat, counter-clockwise. The bottom seat's melds lie in the hand's box. */
  places: Place[];
}

export const ASPECT = 1.38;
/** In tile widths: the gap before the drawn tile, and between melds. */
export const GAP = 0.22;
export const ROW_GAP = 2;
export const FULL_HAND = 14;
const FINGER = 44;

const box = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height });
const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);

export const centre = ({ x, y, width, height }: Box) => ({ x: x + width / 2, y: y + height / 2 });

export function layOut(width: number, height: number, large: boolean): Layout {
  return height > width ? upright(width, height, large) : sideways(width, height, large);
}

function handBox(width: number, bottom: number, tile: number, columns: number): Layout['hand'] {
  const [across, down] = [tile * (columns + GAP), Math.ceil(FULL_HAND / columns) * (tile * ASPECT + ROW_GAP)];
  return { ...box((width - across) / 2, bottom - down, across, down), tile, columns };
}

function upright(width: number, height: number, large: boolean): Layout {
  const scale = clamp(Math.min(width / 390, height / 700), 0.8, 1.9);
  const [pad, row, dial, rack] = [6 * scale, 42 * scale, 72 * scale, 14 * scale];
  const widest = (columns: number) => (width - 2 * pad) / (columns + GAP);
  const inTwoRows = Math.min(
    widest(7),
    Math.max(FINGER, height * (large ? 0.09 : 0.072)),
    large ? Infinity : Math.max(FINGER, 51 * scale),
  );
  const inThreeRows = large ? Math.min(widest(5), (height * 0.36) / 3 / ASPECT) : 0;
  const hand = handBox(
    width,
    height - pad,
    Math.max(inTwoRows, inThreeRows),
    inThreeRows > inTwoRows ? 5 : 7,
  );
  const strip = box(pad, hand.y - 64 * scale, width - 2 * pad, 54 * scale);
  // Two rivers of 2 rows, the side rivers of 3.4, and 1.2 for the side melds.
  const unit = (strip.y - 3 * row - 6 * pad - rack) / 8.6;
  const side = (width - dial) / 2 - 2 * pad;
  const badge = Math.min(120 * scale, width * 0.32);
  const farRiver = box(width * 0.2, 2 * row + pad * 1.5 + rack, width * 0.66, 2 * unit);
  const sideY = farRiver.y + farRiver.height + pad / 2;
  const meldsY = sideY + row + pad / 2;
  const riverY = meldsY + 1.2 * unit + pad;
  const nearY = riverY + 3.4 * unit + pad;
  const sideRack = width / 2 - badge - 2.5 * pad;
  const sidePlace = (x: (across: number, inset?: number) => number): Place => ({
    badge: box(x(badge), sideY, badge, row),
    rack: box(x(sideRack, badge + pad / 2), sideY + row / 2 - rack, sideRack, 2 * rack),
    river: box(x(side), riverY, side, 3.4 * unit),
    bareRiver: box(x(side), meldsY, side, 4.6 * unit),
    melds: box(x(width / 2 - 2 * pad), meldsY, width / 2 - 2 * pad, 1.2 * unit),
  });
  const farBadge = box(Math.max(76 * scale + 2 * pad, width / 2 - badge * 0.8), row + pad / 2, badge, row);
  const farMelds = farBadge.x + badge + pad;
  const tools = 132 * scale;
  return {
    upright: true,
    scale,
    tile: Math.min(unit / ASPECT, side / 5),
    bar: box(0, 0, width - tools, row),
    tools: box(width - tools, 0, tools, row),
    faceUp: box(pad, row + pad / 2, 76 * scale, row),
    dial: box(
      (width - dial) / 2,
      riverY + Math.max(0, (2 * unit - 80 * scale) / 2),
      dial,
      Math.min(80 * scale, 3.4 * unit + pad),
    ),
    strip,
    hand,
    places: [
      {
        badge: box(pad, nearY, badge, row),
        river: box(badge + 2 * pad, nearY, width - badge - 3 * pad, 2 * unit),
        melds: hand,
      },
      sidePlace((across, inset = 0) => width - pad - inset - across),
      {
        badge: farBadge,
        rack: box(farBadge.x, farBadge.y + row + pad / 2, badge, rack),
        river: farRiver,
        melds: box(farMelds, row, width - farMelds - pad, row + pad * 1.4),
      },
      sidePlace((_, inset = 0) => pad + inset),
    ],
  };
}

function sideways(width: number, height: number, large: boolean): Layout {
  const scale = clamp(Math.min(width / 844, height / 390), 0.8, 1.9);
  const [pad, row, dial, rack] = [6 * scale, 42 * scale, 80 * scale, 14 * scale];
  const widest = (width - 2 * pad) / (FULL_HAND + GAP);
  const handTile = large
    ? Math.min(widest, height * 0.17)
    : Math.min(widest, Math.max(FINGER, widest * 0.9), height * 0.145);
  const hand = handBox(width, height - pad, handTile, FULL_HAND);
  const floor = hand.y - 12 * scale;
  const badge = Math.min(128 * scale, width * 0.19);
  const side = (width - dial) / 2 - badge - 3 * pad;
  // Two rivers of 2 rows, and the side rivers of 2.6.
  const unit = (floor - row - 3 * pad) / 6.6;
  const across = Math.min(width * 0.42, 2 * side);
  const riverY = row + 2 * pad + 2 * unit;
  const sideY = Math.max(2 * row + 2 * pad, riverY - row / 2);
  const strip = box(badge + 2 * pad, floor - 56 * scale, width - badge - 3 * pad, 56 * scale);
  const sidePlace = (x: number, riverX: number, bottom: number): Place => ({
    badge: box(x, sideY, badge, row),
    river: box(riverX, riverY, side, 2.6 * unit),
    rack: box(x, sideY + row + pad / 3, badge, rack),
    melds: box(x, sideY + row + rack + pad / 2, badge, bottom - sideY - row - rack - pad / 2),
  });
  const farBadge = box(width * 0.54, pad, badge, row);
  const farMelds = farBadge.x + badge + pad;
  return {
    upright: false,
    scale,
    tile: Math.min(unit / ASPECT, side / 6, handTile * 0.66),
    bar: box(0, 0, width * 0.3, row),
    tools: box(width * 0.72, row + pad * 1.5, width * 0.28, row),
    faceUp: box(pad, row + pad / 2, 112 * scale, row + pad),
    dial: box(
      (width - dial) / 2,
      riverY + Math.max(0, (2.4 * unit - dial) / 2),
      dial,
      Math.min(dial, 2.6 * unit),
    ),
    strip,
    hand,
    places: [
      {
        badge: box(pad, floor - row, badge, row),
        river: box((width - across) / 2, riverY + 2.6 * unit + pad, across, 2 * unit),
        melds: hand,
      },
      sidePlace(width - pad - badge, (width + dial) / 2 + pad, strip.y),
      {
        badge: farBadge,
        rack: box(width * 0.3, pad, width * 0.24 - pad, row - pad),
        river: box((width - across) / 2, row + pad, across, 2 * unit),
        melds: box(farMelds, pad / 2, width - farMelds - pad, row + pad / 3),
      },
      sidePlace(pad, badge + 2 * pad, floor - row),
    ],
  };
}

/** The widest tile, up to `widest`, at which groups of so many tiles fit a box. No group is split. */
export function fit(groups: number[], area: Box, widest: number, gap = 0): number {
  for (let tile = Math.floor(widest * 2) / 2; tile > 6; tile -= 0.5) {
    let [rows, used] = [1, 0];
    for (const size of groups) {
      if (used && used + size * tile > area.width - 0.5) [rows, used] = [rows + 1, 0];
      used += (size + gap) * tile;
    }
    if (rows * tile * ASPECT <= area.height && Math.max(0, ...groups) * tile <= area.width) return tile;
  }
  return 6;
}

/** The part of the hand's box that so many melds take: three places each, within the first row. */
export function ownMeldsBox({ hand }: Layout, melds: number): Box {
  const places = Math.min(3 * melds, hand.columns);
  return box(hand.x, hand.y, Math.max(0, places - GAP) * hand.tile, hand.tile * ASPECT);
}

/** Where each of the viewer's own tiles goes. One just drawn is the last, and stands apart. */
export function handSpots({ hand }: Layout, melds: number, count: number, drawn: boolean): Box[] {
  const first = Math.min(3 * melds, hand.columns);
  return Array.from({ length: count }, (_, index) => {
    // A lone place beside the melds is kept for the last tile, so that the others stay in one row.
    const place = first === hand.columns - 1 ? first + ((index + 1) % (hand.columns + 1)) : first + index;
    const [column, row] = [place % hand.columns, Math.floor(place / hand.columns)];
    const apart = drawn && index === count - 1 ? GAP : 0;
    return box(
      hand.x + (column + apart) * hand.tile,
      hand.y + row * (hand.tile * ASPECT + ROW_GAP),
      hand.tile,
      hand.tile * ASPECT,
    );
  });
}

export function placed({ x, y, width, height }: Box): string {
  return `position:absolute;left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
}
