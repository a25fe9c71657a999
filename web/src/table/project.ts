/** Turns a scene into flat shapes, in the order in which they are painted. */

import type { Box } from './box';
import { CLOSE_UP, toScreen, zoomAt, type Camera, type Point } from './camera';
import { LONG, THICK } from './plan';
import type { Piece } from './scene';

export type Paint = 'top' | 'ivory' | 'ivory-side' | 'back' | 'back-side';

export interface Sprite {
  piece: Piece;
  /** Its place in its seat's zone, which is the order to read tiles in. */
  order: number;
  /** Where it is on the screen. Its layers and its picture are drawn from this point. */
  x: number;
  y: number;
  width: number;
  layers: { paint: Paint; path: string }[];
  /** Maps a picture of 60 by 80 onto the side that shows. */
  picture: string;
  /** Drawn from the screen's corner, so that all shadows can be one path beneath all tiles. */
  shadow: string;
}

/** The share of a tile's thickness that has the colour of its back. */
const BACKING = 0.42;
/** Seen from above, the far hand would look squat at its true height. */
const TALLER = 1.45;
const CORNER = 0.11;

const text = ([x, y]: Point) => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;
const toward = (from: Point, to: Point, share: number): Point => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
];

export const polygon = (corners: Point[]) => `M${corners.map(text).join(' ')}Z`;

export function rounded(corners: Point[], share = CORNER): string {
  const bends = corners.map((corner, place) => {
    const [before, after] = [corners[(place + 3) % 4], corners[(place + 1) % 4]];
    return `${text(toward(corner, before, share))}Q${text(corner)} ${text(toward(corner, after, share))}`;
  });
  return `M${bends.join('L')}Z`;
}

/** A box's corners on the screen, clockwise from the far left. */
export function cornersOf(camera: Camera, { x, y, width, height }: Box, z = 0): Point[] {
  return [
    toScreen(camera, x, y, z),
    toScreen(camera, x + width, y, z),
    toScreen(camera, x + width, y + height, z),
    toScreen(camera, x, y + height, z),
  ];
}

/** The transform that best lays a picture on four corners, given clockwise from its top left. */
function pictureOn([a, b, c, d]: Point[]): string {
  const across = [0, 1].map((axis) => (b[axis] - a[axis] + c[axis] - d[axis]) / 2);
  const down = [0, 1].map((axis) => (d[axis] - a[axis] + c[axis] - b[axis]) / 2);
  const corner = [0, 1].map(
    (axis) => (a[axis] + b[axis] + c[axis] + d[axis]) / 4 - (across[axis] + down[axis]) / 2,
  );
  const terms = [...across.map((n) => n / 60), ...down.map((n) => n / 80), ...corner];
  return `matrix(${terms.map((n) => Math.round(n * 1000) / 1000).join(' ')})`;
}

type Corners = (area: Box, z: number) => Point[];
type Shape = Pick<Sprite, 'layers' | 'picture'>;

export function footprint({ x, y, size, side, standing }: Piece): Box {
  const deep = size * (standing ? THICK * 1.3 : LONG);
  const [width, height] = side % 2 ? [deep, size] : [size, deep];
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** Three rounded slabs, one above another, look like one thick tile and need no filter. */
function lying(piece: Piece, corners: Corners): Shape {
  const up = piece.face !== null && !piece.secret;
  const slab = (share: number) => corners(footprint(piece), piece.z + share * THICK * piece.size);
  const top = slab(1);
  // The tiles at the sides face their owners. The far seat's face us, to be read.
  const first = [0, 3, 0, 1][piece.side];
  return {
    layers: [
      { paint: up ? 'back-side' : 'ivory-side', path: rounded(slab(0)) },
      { paint: up ? 'ivory-side' : 'back-side', path: rounded(slab(up ? BACKING : 1 - BACKING)) },
      { paint: up ? 'top' : 'back', path: rounded(top) },
    ],
    picture: pictureOn([...top.slice(first), ...top.slice(0, first)]),
  };
}

/** An ivory block and a coloured one, which is toward the middle of the table and so is painted second. */
function standing(piece: Piece, corners: Corners): Shape {
  const whole = footprint(piece);
  const [width, height] = [whole.width * BACKING, whole.height * BACKING];
  const backing =
    piece.side === 2
      ? { ...whole, y: whole.y + whole.height - height, height }
      : { ...whole, x: piece.side === 1 ? whole.x : whole.x + whole.width - width, width };
  const [block, back] = [whole, backing].map((area) => {
    const [low, high] = [
      corners(area, 0),
      corners(area, piece.size * LONG * (piece.side === 2 ? TALLER : 1)),
    ];
    const [far, near] = piece.x > 0 ? [0, 3] : [1, 2];
    return {
      top: high,
      front: [high[3], high[2], low[2], low[3]],
      inner: [high[far], high[near], low[near], low[far]],
    };
  });
  const [shown, end] = piece.side === 2 ? [back.front, back.inner] : [back.inner, back.front];
  return {
    layers: [
      { paint: 'ivory-side', path: polygon(block.inner) + polygon(block.front) },
      { paint: 'ivory', path: polygon(block.top) },
      { paint: 'back-side', path: polygon(end) + polygon(shown) },
      { paint: 'back', path: polygon(back.top) + (piece.side === 2 ? polygon(shown) : '') },
    ],
    picture: pictureOn(shown),
  };
}

function spriteOf(piece: Piece, order: number, overTable: Camera): Sprite {
  const camera = piece.closeUp ? CLOSE_UP : overTable;
  const [x, y] = toScreen(camera, piece.x, piece.y, piece.z);
  const corners: Corners = (area, z) => cornersOf(camera, area, z).map(([left, top]) => [left - x, top - y]);
  return {
    piece,
    order,
    x,
    y,
    width: piece.size * zoomAt(camera, piece.y),
    ...(piece.standing ? standing : lying)(piece, corners),
    shadow: piece.z ? '' : polygon(cornersOf(camera, footprint(piece))),
  };
}

const isSame = (one: Piece, other: Piece) =>
  (Object.keys(one) as (keyof Piece)[]).every((name) => one[name] === other[name]);

/**
 * `earlier` is the last picture through the same camera. A move changes only a few tiles, and the others keep
 * their sprites, which are then neither worked out nor drawn again.
 */
export function project(pieces: Piece[], camera: Camera, earlier: Sprite[] = []): Sprite[] {
  const known = new Map(earlier.map((sprite) => [sprite.piece.key, sprite]));
  let order = 0;
  const sprites = pieces.map((piece, place) => {
    const before = pieces[place - 1];
    order = before?.zone === piece.zone && before.seat === piece.seat ? order + 1 : 0;
    const old = known.get(piece.key);
    return old?.order === order && isSame(old.piece, piece) ? old : spriteOf(piece, order, camera);
  });
  // Far before near, outer before inner, and low before high.
  return sprites.sort(
    ({ piece: a }, { piece: b }) => a.y - b.y || Math.abs(b.x) - Math.abs(a.x) || a.z - b.z,
  );
}
