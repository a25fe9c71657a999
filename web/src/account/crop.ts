/** Which square of a photo becomes the avatar, in the photo's own pixels. */

export interface Crop {
  x: number;
  y: number;
  side: number;
}

interface Size {
  width: number;
  height: number;
}

/** The square around a centre, moved as far as it takes to lie inside. At a zoom of 1 it is the largest. */
export function cropAround({ width, height }: Size, x: number, y: number, zoom: number): Crop {
  const side = Math.min(width, height) / zoom;
  const inside = (centre: number, length: number) => Math.max(0, Math.min(centre - side / 2, length - side));
  return { x: inside(x, width), y: inside(y, height), side };
}

/** After the photo has been dragged by these shares of the square's side, or zoomed. */
export function moved(size: Size, { x, y, side }: Crop, across: number, down: number, zoom: number): Crop {
  return cropAround(size, x + side * (0.5 - across), y + side * (0.5 - down), zoom);
}
