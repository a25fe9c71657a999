/** The 34 faces, drawn in a box of 60 by 80, as one SVG sprite. */

import glyphs from './glyphs.json';

const RED = '#c52b24';
const GREEN = '#17784a';
const BLUE = '#1f4e9e';
const INK = '#1b2238';
const IVORY = '#fdfbf3';

type Spot = [x: number, y: number, colour: string, tilt?: number];

const grid = (xs: number[], ys: number[], colour: (column: number, row: number) => string): Spot[] =>
  ys.flatMap((y, row) => xs.map((x, column): Spot => [x, y, colour(column, row)]));

function glyph(character: string, y: number, size: number, colour: string, widen = 1): string {
  const path = glyphs[character as keyof typeof glyphs];
  const place = `translate(30 ${y}) scale(${(size * widen) / 200} ${size / 200})`;
  return `<path d="${path}" transform="${place}" fill="${colour}" stroke="${colour}" stroke-width="3"/>`;
}

const disc = (x: number, y: number, r: number, fill: string) =>
  `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}"/>`;

const dots = (r: number, spots: Spot[]) =>
  spots
    .map(
      ([x, y, colour]) => disc(x, y, r, colour) + disc(x, y, r * 0.62, IVORY) + disc(x, y, r * 0.4, colour),
    )
    .join('');

function sticks(length: number, spots: Spot[]): string {
  const end = length / 2;
  const knots = [-end + 1.6, 0, end - 1.6].map((y) => `M-2.9 ${y}h5.8`).join('');
  const stick = (colour: string) =>
    `<path d="M0 ${-end + 1}V${end - 1}" stroke="${colour}" stroke-width="6"/>` +
    `<path d="${knots}" stroke="${colour}" stroke-width="3.2" stroke-linecap="round"/>` +
    `<path d="M0 ${-end + 3.8}V-2.2M0 2.2V${end - 3.8}" stroke="${IVORY}" stroke-width="1.1"/>`;
  return spots
    .map(
      ([x, y, colour, tilt = 0]) =>
        `<g transform="translate(${x} ${y}) rotate(${tilt})">${stick(colour)}</g>`,
    )
    .join('');
}

const petals = Array.from({ length: 12 }, (_, n) => (n * Math.PI) / 6)
  .map((angle) => disc(30 + 19.6 * Math.sin(angle), 40 + 19.6 * Math.cos(angle), 2.5, IVORY))
  .join('');

const bird = `<g stroke-linecap="round" stroke-linejoin="round">
  <path d="M34 46Q34 62 24 75Q39 68 39 47Z" fill="${BLUE}"/>
  <path d="M37 45Q43 60 38 76Q49 62 41 44Z" fill="${RED}"/>
  <path d="M39 43Q50 53 51 70Q57 52 42 40Z" fill="${GREEN}"/>
  <path d="M25 48L22 58M30 49L28 57" stroke="${RED}" stroke-width="1.8"/>
  <path d="M7 61L31 56" stroke="${GREEN}" stroke-width="3.4"/>
  <path d="M14 20C14 11 28 9 29 20C30 26 44 30 45 45C37 53 14 51 14 35C14 30 17 28 14 20Z" fill="${GREEN}"/>
  <path d="M24 30C33 27 42 35 44 45C33 46 24 41 24 30Z" fill="${BLUE}" stroke="${IVORY}" stroke-width="1.3"/>
  <path d="M29 34L38 41M18 33Q18 42 25 45" fill="none" stroke="${IVORY}" stroke-width="1.2"/>
  <path d="M15 17L6 21L15 23Z" fill="${RED}"/>
  <path d="M21 12Q21 7 25 5M24 12Q27 8 32 8" fill="none" stroke="${RED}" stroke-width="2.4"/>
  ${disc(20.5, 18.5, 2.8, IVORY)}${disc(20, 18.5, 1.4, INK)}</g>`;

const crossed = (column: number, row: number) => (column === row ? BLUE : GREEN);

const DOTS = [
  disc(30, 40, 24.5, GREEN) + petals + disc(30, 40, 15.4, IVORY) + dots(13.4, [[30, 40, RED]]),
  dots(14, [
    [30, 23, GREEN],
    [30, 57, BLUE],
  ]),
  dots(11, [
    [16, 17, BLUE],
    [30, 40, RED],
    [44, 63, GREEN],
  ]),
  dots(11.4, grid([17, 43], [23, 57], crossed)),
  dots(10.4, [...grid([16, 44], [18, 62], crossed), [30, 40, RED]]),
  dots(
    9.8,
    grid([18.5, 41.5], [16, 43.5, 64.5], (_, row) => (row ? RED : GREEN)),
  ),
  dots(8.4, [[13, 13, GREEN], [30, 20, GREEN], [47, 27, GREEN], ...grid([20, 40], [48.5, 66.5], () => RED)]),
  dots(
    8.4,
    grid([19.5, 40.5], [13, 31, 49, 67], () => BLUE),
  ),
  dots(
    8.3,
    grid([12.5, 30, 47.5], [17, 40, 63], (_, row) => [BLUE, RED, GREEN][row]),
  ),
];

const BAMBOO = [
  bird,
  sticks(
    30,
    grid([30], [23, 57], () => GREEN),
  ),
  sticks(30, [[30, 23, GREEN], ...grid([17, 43], [57], () => GREEN)]),
  sticks(
    30,
    grid([18, 42], [23, 57], () => GREEN),
  ),
  sticks(30, [...grid([14, 46], [23, 57], () => GREEN), [30, 40, RED]]),
  sticks(
    30,
    grid([14, 30, 46], [23, 57], () => GREEN),
  ),
  sticks(21, [[30, 16, RED], ...grid([14, 30, 46], [40, 64], () => GREEN)]),
  sticks(
    30,
    grid([10, 50], [23, 57], () => GREEN),
  ) +
    sticks(24, [
      [22.5, 26, GREEN, 36],
      [37.5, 26, GREEN, -36],
      [22.5, 54, GREEN, -36],
      [37.5, 54, GREEN, 36],
    ]),
  sticks(
    21,
    grid([14, 30, 46], [16, 40, 64], (column) => (column === 1 ? RED : GREEN)),
  ),
];

const HONOURS = [
  ...[...'東南西北'].map((wind) => glyph(wind, 40, 55, INK, 0.96)),
  `<g fill="none" stroke="${BLUE}"><rect x="11" y="12" width="38" height="56" rx="3" stroke-width="3.6"/>
    <path d="M21 18h18l4 4v36l-4 4H21l-4-4V22Z" stroke-width="1.6"/></g>`,
  glyph('發', 40, 55, GREEN, 0.94),
  glyph('中', 40, 62, RED, 0.9),
];

const CHARACTERS = [...'一二三四伍六七八九'].map(
  (n) => glyph(n, 20, 35, INK, 1.15) + glyph('萬', 56, 41, RED, 1.1),
);

const symbols = Object.entries({ m: CHARACTERS, p: DOTS, s: BAMBOO, z: HONOURS }).flatMap(([suit, faces]) =>
  faces.map((face, place) => `<symbol id="tile-${place + 1}${suit}" viewBox="0 0 60 80">${face}</symbol>`),
);

document.body.insertAdjacentHTML(
  'beforeend',
  `<svg class="unseen" aria-hidden="true">${symbols.join('')}</svg>`,
);
