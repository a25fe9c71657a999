/** What every picture for a family chat is drawn with. */

export const [WIDTH, MARGIN] = [420, 22];
export const INNER = WIDTH - 2 * MARGIN;
export const [TEXT, MUTED, GOLD, LOSS, RULE] = ['#f6f1de', '#c3d8cb', '#ffd866', '#a9cdf2', '#31584a'];

export const colourOf = (points: number) => (points > 0 ? GOLD : points < 0 ? LOSS : MUTED);

interface Lettering {
  size: number;
  colour: string;
  bold?: boolean;
  align?: CanvasTextAlign;
  /** The width at which it wraps. */
  room?: number;
  family?: string;
}

/** `draw` gives the height that it took. */
export function pictureOf(draw: (pen: CanvasRenderingContext2D) => number): string {
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  // How tall it is depends on how its words wrap, so it is drawn once to find out.
  const height = draw(pen);
  Object.assign(canvas, { width: 2 * WIDTH, height: 2 * height });
  pen.scale(2, 2);
  fill(pen, '#0e2c22', 0, 0, WIDTH, height);
  draw(pen);
  return canvas.toDataURL('image/png');
}

export function write(
  pen: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  lettering: Lettering,
): number {
  const { size, colour, bold, align = 'left', room = INNER, family = '' } = lettering;
  const font = `${bold ? 700 : 400} ${size}px ${family} ${getComputedStyle(document.body).fontFamily}`;
  Object.assign(pen, { font, fillStyle: colour, textAlign: align, textBaseline: 'middle' });
  const [lines, leading] = [wrapped(text, (line) => pen.measureText(line).width <= room), 1.3 * size];
  lines.forEach((line, number) => pen.fillText(line, x, y + leading * (number + 0.5), room));
  return y + leading * lines.length;
}

/** It breaks between Chinese characters and between words, and inside a word of over eight letters. */
function wrapped(text: string, fits: (line: string) => boolean): string[] {
  const lines = [''];
  for (const piece of text.match(/[\w'-]{1,8}|\p{Emoji}(?:\u200d\p{Emoji}|\p{M}|\p{EMod})*|./gu) ?? []) {
    const last = lines.length - 1;
    if (!lines[last] || fits(lines[last] + piece)) lines[last] += piece;
    else lines.push(piece.trim());
  }
  return lines;
}

export function fill(
  pen: CanvasRenderingContext2D,
  colour: string,
  ...box: [x: number, y: number, w: number, h: number]
) {
  pen.fillStyle = colour;
  pen.fillRect(...box);
}
