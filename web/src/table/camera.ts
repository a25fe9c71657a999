/** Perspective. On the table x runs right, y toward the viewer and z up, in pixels as seen at its middle. */

import type { Box } from './box';

export type Point = [x: number, y: number];

export interface Camera {
  /** Where the middle of the table is on the screen. */
  middle: Point;
  /** From straight above, in radians. */
  tilt: number;
  distance: number;
  /** Tall things lean outward as if seen from this height. It is lower than true, so that tiles show their sides. */
  eye: number;
}

/** How far up the screen a thing reaches for each pixel of its height. */
const RISE = 0.52;

/** For what lies right before the viewer, with no perspective: its x and y are those of the screen. */
export const CLOSE_UP: Camera = { middle: [0, 0], tilt: 0, distance: Infinity, eye: Infinity };

export function cameraOver(field: Box, degrees: number): Camera {
  return {
    middle: [field.x + field.width / 2, field.y + field.height / 2],
    tilt: (degrees * Math.PI) / 180,
    distance: 3.2 * field.height,
    eye: 1.25 * field.width,
  };
}

/** How much larger things look at this depth than in the middle. */
export const zoomAt = ({ distance, tilt }: Camera, y: number) => 1 / (1 - (y * Math.sin(tilt)) / distance);

export function toScreen(camera: Camera, x: number, y: number, z = 0): Point {
  const { middle, tilt, eye } = camera;
  const zoom = zoomAt(camera, y);
  return [middle[0] + x * zoom * (1 + z / eye), middle[1] + (y * Math.cos(tilt) - z * RISE) * zoom];
}

/** The point of the cloth that is seen at a point of the screen. */
export function toTable(camera: Camera, left: number, top: number): Point {
  const { middle, tilt, distance } = camera;
  const down = top - middle[1];
  const y = (down * distance) / (distance * Math.cos(tilt) + down * Math.sin(tilt));
  return [(left - middle[0]) / zoomAt(camera, y), y];
}
