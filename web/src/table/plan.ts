/** Divides the cloth into zones that do not overlap. All is in the table's coordinates (see camera.ts). */

import { box, clamp, type Box } from './box';
import { toTable } from './camera';
import type { Layout } from './layout';

export interface Zones {
  /** The seat's hand and melds. */
  edge: Box;
  wall: Box;
  river: Box;
  /** The river with the room that it gains when the walls at the sides listed in `blockedBy` have been drawn. */
  lateRiver: Box;
  blockedBy: number[];
}

export interface Plan {
  /** The width of a tile that has room. */
  tile: number;
  cloth: Box;
  dial: Box;
  /** By side. The near side has only a river: its edge is the hand's area, and it has no wall. */
  sides: Zones[];
  /** The sides' walls as they are drawn, clockwise, beginning with those whose room is needed most. */
  drawOrder: number[];
}

/** A tile's length and thickness, in widths. */
export const LONG = 4 / 3;
export const THICK = 0.46;

// Depths, in tile widths.
const LINE = LONG + 0.02;
const WALL = 0.9;
const GAP = 0.22;

const between = (left: number, top: number, right: number, bottom: number) =>
  box(left, top, right - left, bottom - top);
const mirrored = (zone: Box) => ({ ...zone, x: -zone.x - zone.width });

/** `taken` lists the sides at which someone sits. With `open` hands, their zones are deeper. */
export function planOf(layout: Layout, taken: number[], open: boolean): Plan {
  const { camera, field, upright } = layout;
  const [, top] = toTable(camera, 0, field.y);
  const [half, bottom] = toTable(camera, field.x + field.width, field.y + field.height);
  const [hasSides, hasFar] = [taken.includes(1), taken.includes(2)];
  const farLines = !hasFar ? 0 : open && upright ? 2 : 1;
  const tile = Math.min(
    half / (upright ? 6.9 : 10.3),
    (bottom - top) / ((upright ? 13 : hasSides ? 9.2 : 9.9) + Math.max(1, farLines) * LINE),
    layout.hand.tile * 0.8,
  );
  const [line, wall, gap] = [LINE * tile, WALL * tile, GAP * tile];

  // From the far side inward.
  const sideTop = toTable(camera, 0, layout.sideTop)[1] + 2 * gap;
  const farEdgeEnd = top + 1.4 * gap + farLines * line;
  const wallTop = hasFar ? farEdgeEnd + gap * 2.4 : upright ? top + 2 * gap : sideTop - wall;
  const wallEnd = wallTop + wall + gap / 2;
  // Sideways there is no depth to spare, so the far river's last line is where the far wall stood.
  const underBar = hasSides ? -Infinity : sideTop - gap;
  const innerTop = hasFar && !upright ? Math.max(farEdgeEnd + gap * 1.6, underBar) : wallEnd;
  const depth = bottom - innerTop;
  const [farLeft, farRight] = layout.farSpan.map((x) => toTable(camera, x, field.y + line * farLines)[0]);

  // From the right inward.
  const edge = !hasSides ? 0 : upright ? line + gap / 2 : clamp(half - 7.7 * tile, line, 2 * line + gap);
  const inner = half - edge - wall;
  const dialHalf = upright ? clamp(inner - 2 * line - gap, 1.45 * tile, 2 * tile) : 2.3 * tile;
  const sideRiver = clamp(inner - 5.4 * tile, 2 * line, 3 * line);
  const riverHalf = upright || !hasSides ? inner - gap / 2 : inner - sideRiver - 1.6 * gap;

  // The rivers and the dial share the depth. Upright, the rivers at the sides need a band of their own.
  const band = upright && hasSides ? 6.1 * tile : 2.8 * tile + gap;
  const lines = clamp(Math.floor((depth - band) / (hasFar ? 2 : 1) / line), 2, hasFar && hasSides ? 3 : 4);
  const [bandTop, bandBottom] = [hasFar ? innerTop + lines * line : innerTop, bottom - lines * line];
  const dialDepth = Math.min(bandBottom - bandTop - 2.2 * gap, 2 * dialHalf * (upright ? 1.1 : 0.85));
  // The near river's thickness reaches up the screen, so the dial keeps further from it.
  const dial = box(-dialHalf, (bandTop + bandBottom - dialDepth) / 2 - 0.6 * gap, 2 * dialHalf, dialDepth);

  const river = upright
    ? between(dialHalf + gap / 2, bandTop + 1.6 * gap, inner, bandBottom - 1.6 * gap)
    : between(riverHalf + 1.5 * gap, Math.max(innerTop, sideTop), inner, bottom);
  // With nobody opposite, an upright river begins level with its owner's badge, and must stop short of it.
  const lateRight = upright && !hasFar ? clamp(farRight, inner, inner + wall - gap) : inner + wall - gap;
  const right: Zones = {
    edge: between(half - edge, Math.max(sideTop, farEdgeEnd + gap), half, bottom),
    wall: between(inner + gap / 2, Math.max(sideTop, innerTop + gap), inner + wall - gap / 3, bottom - gap),
    river,
    lateRiver: { ...river, width: lateRight - river.x },
    blockedBy: [1],
  };
  const lateHalf = upright && hasSides ? riverHalf + wall - gap : riverHalf;
  const across = (from: number, to: number) => ({
    river: between(-riverHalf, Math.max(from, wallEnd), riverHalf, to),
    lateRiver: between(-lateHalf, from, lateHalf, to),
    blockedBy: upright ? [1, 3] : [2],
  });
  const wallHalf = upright ? Math.min(inner - gap, farRight) : Math.min(riverHalf, 6 * tile);
  const nowhere = box(0, bottom, 0, 0);
  return {
    tile,
    cloth: between(-half - 2 * gap, top - gap, half + 2 * gap, toTable(camera, 0, layout.height * 1.2)[1]),
    dial,
    drawOrder: upright ? [1, 3, 2] : [2, 1, 3],
    sides: [
      { edge: nowhere, wall: nowhere, ...across(bandBottom, bottom) },
      right,
      {
        edge: between(farLeft, top + 1.4 * gap, farRight, farEdgeEnd),
        wall: between(-wallHalf, wallTop, wallHalf, wallTop + wall - gap),
        ...across(innerTop, bandTop),
      },
      {
        edge: mirrored(right.edge),
        wall: mirrored(right.wall),
        river: mirrored(right.river),
        lateRiver: mirrored(right.lateRiver),
        blockedBy: [3],
      },
    ],
  };
}
