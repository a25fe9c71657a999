/** Shares a screen of any size among the table, the player's tiles, and all that must not cover them. */

import { box, clamp, type Box } from './box';
import { cameraOver, type Camera } from './camera';

export interface HandArea extends Box {
  /** The width of one tile. */
  tile: number;
  columns: number;
  rows: number;
  /** How far a tapped tile rises. There is this much room above each row. */
  lift: number;
}

export interface Layout {
  upright: boolean;
  width: number;
  height: number;
  /** Of text and buttons: 1 on a phone. */
  scale: number;
  /** The menu and the match's progress and, upright, the tools. */
  bar: Box;
  /** Sideways, the tools stand in a column of their own. */
  tools: Box | null;
  /** The wild kinds, and tiles turned up for the whole table. */
  showcase: Box;
  /** By side: near, right, far, left. */
  badges: Box[];
  /** Hints, talk, notices and buttons. Upright it has two rows, and the near badge begins the first. */
  dock: Box;
  /** The heights of the dock's words and of its buttons. */
  notes: number;
  strip: number;
  hand: HandArea;
  /** What is left for the other tiles. */
  field: Box;
  /** The stretch of the field's top that the far seat's tiles may take. */
  farSpan: [left: number, right: number];
  /** Where the tiles of the seats at the sides may begin. */
  sideTop: number;
  camera: Camera;
}

export interface Screen {
  width: number;
  height: number;
  /** The player has asked for large tiles. */
  large?: boolean;
  /** How much the system enlarges text. */
  textZoom?: number;
  /** A coach speaks in the dock, whose words then get more room. */
  coached?: boolean;
}

export const FINGER = 44;
export const FULL_HAND = 14;
/** A standing tile's height with its top, in widths. */
export const STANDING = 1.5;
/** The gap before the tile just drawn, in widths. */
export const DRAWN_GAP = 0.2;

/** The side at which a seat is drawn. Two sit face to face, and three leave the far side empty. */
export function sideOf(seat: number, near: number, seats: number): number {
  return Math.round((((seat - near + seats) % seats) * 4) / seats);
}

/** Below 1 where there is too little room to lay a table out, as beside the talk panel. It is then drawn smaller. */
export function shrinkage(width: number, height: number): number {
  const [leastWidth, leastHeight] = height > width ? [320, 490] : [560, 290];
  return Math.min(1, width / leastWidth, height / leastHeight);
}

export function layOut({ width, height, large = false, textZoom = 1, coached = false }: Screen): Layout {
  const screen = { width, height, large, coached, textZoom: clamp(textZoom, 1, 1.5) };
  return (height > width ? upright : sideways)(screen);
}

/** The hand in so many columns, with tiles as wide as the screen and its share of the height allow. */
function handArea({ width, height }: Screen, columns: number, share: number, scale: number): HandArea {
  const [rows, lift, margin] = [Math.ceil(FULL_HAND / columns), 9 * scale, 4 * scale];
  const tile = Math.min(
    (width - 2 * margin) / (columns + DRAWN_GAP),
    ((height * share) / rows - lift) / STANDING,
  );
  const [across, down] = [tile * (columns + DRAWN_GAP), rows * (tile * STANDING + lift)];
  return { ...box((width - across) / 2, height - margin - down, across, down), tile, columns, rows, lift };
}

function uprightHand(screen: Screen, scale: number): HandArea {
  // Eight columns leave a choice of where to break the rows, so they are preferred while a finger fits.
  const choices = screen.large ? [7, 5] : [FULL_HAND, 8, 7];
  const areas = choices.map((columns) => handArea(screen, columns, screen.large ? 0.36 : 0.27, scale));
  const largest = areas.reduce((best, area) => (area.tile > best.tile ? area : best));
  return (!screen.large && areas.find(({ tile }) => tile >= FINGER)) || largest;
}

function upright(screen: Required<Screen>): Layout {
  const { width, height, textZoom, coached } = screen;
  const scale = clamp(Math.min(width / 440, height / 800), 1, 1.6);
  const roomy = clamp((height / scale - 568) / 200, 0, 1);
  const [pad, bar] = [4 * scale, FINGER * scale];
  const row = Math.max(FINGER + 8 * roomy, (34 + 10 * roomy) * textZoom) * scale;
  const hand = uprightHand(screen, scale);
  const [notes, strip] = [coached ? (84 + 40 * roomy) * scale : row, (50 + 18 * roomy) * scale];
  const dock = box(pad, hand.y - notes - strip, width - 2 * pad, notes + strip);
  const [wide, narrow] = [clamp(width * 0.29, 96, 124 * scale), clamp(width * 0.155, 52, 64 * scale)];
  const tall = (44 + 10 * roomy + 30 * textZoom) * scale;
  const top = bar + row + pad;
  const field = box(pad, top, width - 2 * pad, dock.y - top - pad);
  const sideY = bar + pad + 22 * roomy * scale;
  const far = box(Math.max((width - wide) / 2, narrow + 80 * scale), bar, wide, row);
  return {
    upright: true,
    width,
    height,
    scale,
    bar: box(0, 0, width, bar),
    tools: null,
    showcase: box(narrow + 2 * pad, bar, far.x - narrow - 3 * pad, row),
    badges: [
      box(pad, dock.y + notes - row, wide, row),
      box(width - pad / 2 - narrow, sideY, narrow, tall),
      far,
      box(pad / 2, sideY, narrow, tall),
    ],
    dock,
    notes,
    strip,
    hand,
    field,
    farSpan: [narrow + 2 * pad, width - narrow - 2 * pad],
    sideTop: sideY + tall + pad,
    camera: cameraOver(field, 22),
  };
}

function sideways(screen: Required<Screen>): Layout {
  const { width, height, large, textZoom, coached } = screen;
  const scale = clamp(Math.min(width / 844, height / 440), 1, 1.6);
  const roomy = clamp((height / scale - 320) / 80, 0, 1);
  const [pad, bar] = [4 * scale, FINGER * scale];
  const hand = handArea(screen, FULL_HAND, large ? 0.28 : 0.22, scale);
  const row = Math.max(46 + 14 * roomy, (32 + 14 * roomy) * textZoom) * scale;
  const [wide, narrow] = [clamp(width * 0.14, 96, 124 * scale), clamp(width * 0.08, 56, 68 * scale)];
  const [notes, strip] = [coached ? Math.max(row, (60 + 10 * roomy) * scale) : row, row];
  const dock = box(wide + 2 * pad, hand.y - notes, width - wide - 3 * pad, notes);
  const top = (3 + 7 * roomy) * scale;
  const field = box(narrow + pad, top, width - 2 * (narrow + pad), dock.y - top - pad / 2);
  const tall = Math.min((58 + 30 * textZoom) * scale, Math.max(66, dock.y - 3 * bar));
  const sideY = Math.min(Math.max(3 * bar, (dock.y - tall) / 2), dock.y - tall);
  const barWidth = clamp(width * 0.25, 168, 230 * scale);
  const far = box(width - narrow - wide - Math.max(0, width - 640) * 0.2, pad / 2, wide, bar);
  return {
    upright: false,
    width,
    height,
    scale,
    bar: box(0, 0, barWidth, bar),
    tools: box(width - narrow, 0, narrow, sideY),
    showcase: box(pad / 2, bar + pad, narrow, sideY - bar - 2 * pad),
    badges: [
      box(pad, hand.y - row, wide, row),
      box(width - narrow - pad / 2, sideY, narrow, tall),
      far,
      box(pad / 2, sideY, narrow, tall),
    ],
    dock,
    notes,
    strip,
    hand,
    field,
    farSpan: [barWidth + pad, far.x - pad],
    sideTop: bar + pad,
    camera: cameraOver(field, 28),
  };
}
