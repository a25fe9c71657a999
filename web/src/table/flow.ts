/** Sets tiles in lines within a zone, as words are set on a page, at the largest size that fits. */

import type { Box } from './box';
import { LONG } from './plan';

/** Tiles that stay together. Lengths are in tile widths. */
export interface Run {
  length: number;
  gapBefore?: number;
  newLine?: boolean;
}

export interface Flow {
  size: number;
  /** For each run: how far along its line it begins, in pixels, and which line that is. */
  starts: { along: number; line: number }[];
  /** The length of the longest line. */
  used: number;
}

const SMALLEST = 4;

/** A zone as its owner sees it. */
export const extent = ({ width, height }: Box, side: number) =>
  side % 2 ? { length: height, depth: width } : { length: width, depth: height };

export function flow(runs: Run[], zone: Box, side: number, widest: number): Flow {
  const { length, depth } = extent(zone, side);
  for (let size = widest; ; size *= 0.97) {
    let [end, line, used] = [0, 0, 0];
    const starts = runs.map((run) => {
      let along = end && end + (run.gapBefore ?? 0) * size;
      if (end && (run.newLine || along + run.length * size > length)) [along, line] = [0, line + 1];
      end = along + run.length * size;
      used = Math.max(used, end);
      return { along, line };
    });
    if ((used <= length && (line + 1) * size * LONG <= depth) || size < SMALLEST)
      return { size, starts, used };
  }
}

/** The point of a zone that lies so far along it, and so far out from the table's middle. The far side reads as ours does. */
export function pointIn({ x, y, width, height }: Box, side: number, along: number, out: number) {
  return [
    { x: x + along, y: y + out },
    { x: x + out, y: y + height - along },
    { x: x + along, y: y + height - out },
    { x: x + width - out, y: y + along },
  ][side];
}
