export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const box = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height });

export const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);

/** The style that puts an element in a box. */
export function placed({ x, y, width, height }: Box): string {
  return `position:absolute;left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
}
