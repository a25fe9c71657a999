/** Where the picture of distances puts things, in per cent of its width and height. */

type Point = [x: number, y: number];

const NEAR: Point = [50, 87];
const ACROSS: Point = [50, 12];

/** By the number of seats, from the near seat counter-clockwise. */
// prettier-ignore
const CORNERS: Record<number, Point[]> = {
  2: [NEAR, ACROSS],
  3: [NEAR, [88, 14], [12, 14]],
  4: [NEAR, [88, 50], ACROSS, [12, 50]],
};

export const cornerOf = (place: number, seats: number) => CORNERS[seats][place];

export function labelBetween([x1, y1]: Point, [x2, y2]: Point, seats: number): Point {
  if (seats <= 3) return [(x1 + x2) / 2, (y1 + y2) / 2];
  // The two diagonals cross in the middle, so their labels step aside.
  if (x1 === x2) return [50, 35];
  if (y1 === y2) return [50, 54];
  return [50 + (x1 + x2 - 100) * 0.78, 50 + (y1 + y2 - 100) * 0.66];
}
