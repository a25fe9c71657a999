/** The 34 faces and the backs, drawn in a box of 60 by 80, as one SVG sprite. */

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

const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const disc = (x: number, y: number, r: number, fill: string) =>
  `<path d="${circle(x, y, r)}" fill="${fill}"/>`;

/** One path for each colour. A browser copies a face's elements for every tile that shows it, so they are few. */
function byColour(spots: Spot[], shape: (spot: Spot) => string, paint: (colour: string) => string): string {
  return [...new Set(spots.map((spot) => spot[2]))]
    .map((colour) => {
      const path = spots.filter((spot) => spot[2] === colour).map(shape);
      return `<path d="${path.join('')}" ${paint(colour)}/>`;
    })
    .join('');
}

const dots = (r: number, spots: Spot[]) =>
  byColour(
    spots,
    ([x, y]) => [1, 0.62, 0.4].map((share) => circle(x, y, r * share)).join(''),
    (colour) => `fill="${colour}" fill-rule="evenodd"`,
  );

function sticks(length: number, spots: Spot[]): string {
  const end = length / 2;
  const strokes =
    (...lines: number[][]) =>
    ([x, y, , tilt = 0]: Spot) => {
      const [sin, cos] = [Math.sin((tilt * Math.PI) / 180), Math.cos((tilt * Math.PI) / 180)];
      const at = (across: number, down: number) =>
        `${x + across * cos - down * sin} ${y + across * sin + down * cos}`;
      return lines.map(([x1, y1, x2, y2]) => `M${at(x1, y1)} ${at(x2, y2)}`).join('');
    };
  const knots = strokes(...[-end + 1.6, 0, end - 1.6].map((y) => [-2.9, y, 2.9, y]));
  const grooves = strokes([0, -end + 3.8, 0, -2.2], [0, 2.2, 0, end - 3.8]);
  return (
    byColour(spots, strokes([0, -end + 1, 0, end - 1]), (colour) => `stroke="${colour}" stroke-width="6"`) +
    byColour(spots, knots, (colour) => `stroke="${colour}" stroke-width="3.2" stroke-linecap="round"`) +
    `<path d="${spots.map(grooves).join('')}" stroke="${IVORY}" stroke-width="1.1"/>`
  );
}

/** So many circles around a point. */
const ring = (count: number, x: number, y: number, reach: number, r: number) =>
  Array.from({ length: count }, (_, n) => (2 * n * Math.PI) / count)
    .map((angle) => circle(x + reach * Math.sin(angle), y - reach * Math.cos(angle), r))
    .join('');

const petals = `<path d="${ring(12, 30, 40, 19.6, 2.5)}" fill="${IVORY}"/>`;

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

/** The motifs on the backs that players can earn. Their colours are in looks.css. */
const BACKS = {
  jade: `<path d="${circle(30, 40, 13)}" fill="none" stroke="#e6fff3" stroke-width="9"/>`,
  indigo: byColour(
    grid([13, 30, 47], [14, 31, 49, 66], () => '#dfe7ff'),
    ([x, y]) => circle(x, y, 3),
    (colour) => `fill="${colour}"`,
  ),
  crimson: `<path d="${[18, 15, 6].map((r) => circle(30, 40, r)).join('')}" fill="#ffdf8a" fill-rule="evenodd"/>`,
  amber: `<path d="M6 26 26 6M6 48 48 6M6 70 54 22M24 74 54 44M46 74 54 66" stroke="#ffd38a" stroke-width="3"/>`,
  plum: `<path d="${ring(5, 30, 40, 11.5, 8.4)}" fill="#ffe3f3"/>${disc(30, 40, 5, '#ffd866')}`,
  ink: `<path d="M36 23A18 18 0 1 0 46 47A15 15 0 0 1 36 23Z" fill="#f3edd8"/>`,
};

const WILD = `<path d="M35 0H53Q60 0 60 7V25Z" fill="#8a2be2"/>
  <path d="M51.5 2.5l1.7 4 4.3.4-3.3 2.8 1 4.2-3.7-2.3-3.7 2.3 1-4.2-3.3-2.8 4.3-.4z" fill="#fff"/>
  <rect x="1.5" y="1.5" width="57" height="77" rx="6" fill="none" stroke="#8a2be2" stroke-width="3"/>`;

const pictures = [
  ...Object.entries({ m: CHARACTERS, p: DOTS, s: BAMBOO, z: HONOURS }).flatMap(([suit, faces]) =>
    faces.map((face, place) => [`tile-${place + 1}${suit}`, face]),
  ),
  ...Object.entries(BACKS).map(([id, motif]) => [`back-${id}`, motif]),
  ['mark-wild', WILD],
].map(([id, picture]) => `<g id="${id}">${picture}</g>`);

document.body.insertAdjacentHTML(
  'beforeend',
  `<svg class="unseen" aria-hidden="true"><defs>${pictures.join('')}</defs></svg>`,
);
