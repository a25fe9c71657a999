import { describe, expect, test } from 'vitest';
import type { Box } from './box';
import { cameraOver, toScreen, toTable } from './camera';
import { sideOf } from './layout';
import { footprint, project } from './project';
import { scene } from './scene';
import { meldOf, SCREENS, staged, viewpointOf } from './staged';

const PHONE = { width: 390, height: 844 };
/** Seats, discards each, and kongs each: from the deal to the longest hands. */
const POSITIONS = [
  [4, 0, 0],
  [4, 9, 1],
  [4, 13, 2],
  [4, 21, 0],
  [4, 16, 4],
  [3, 15, 1],
  [3, 33, 0],
  [2, 25, 2],
  [2, 55, 0],
];

const overlap = (a: Box, b: Box) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 0.01 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 0.01;

describe.each(SCREENS)('on %o', (screen) => {
  test('every tile has its own key and its own patch of cloth, clear of the dial', () => {
    for (const [seats, discards, kongs] of POSITIONS) {
      for (const open of [false, true]) {
        const view = staged(seats, discards, kongs);
        const viewpoint = viewpointOf(view, screen, open);
        const pieces = scene(view, viewpoint);
        const keys = new Set(pieces.map(({ key }) => key));
        expect(keys.size).toBe(view.draws_left + seats * (13 + discards + kongs) - view.tiles.length);
        const patches = [
          { key: 'dial', ...viewpoint.plan.dial },
          ...pieces
            .filter(({ z, closeUp }) => !z && !closeUp)
            .map((piece) => ({ key: piece.key, ...footprint(piece) })),
        ];
        const clashes = patches.flatMap((one, place) =>
          patches
            .slice(0, place)
            .flatMap((other) => (overlap(one, other) ? [`${one.key} on ${other.key}`] : [])),
        );
        expect(clashes, `${seats} seats, ${discards} discards, ${kongs} kongs`).toEqual([]);
      }
    }
  });

  test('no face lies off the screen, or under the bar, a badge or the dock', () => {
    for (const [seats, discards, kongs] of POSITIONS) {
      const view = staged(seats, discards, kongs);
      const viewpoint = viewpointOf(view, screen, true);
      const { bar, tools, dock, showcase, badges, camera } = viewpoint.layout;
      const covers = [
        bar,
        tools ?? bar,
        dock,
        showcase,
        ...view.seats.map((_, seat) => badges[sideOf(seat, 0, seats)]),
      ];
      const hidden = project(scene(view, viewpoint), camera).filter(({ piece, x, y, width }) => {
        const face = { x: x - width / 2, y: y - width * 0.75, width, height: width };
        const outside = face.x < 0 || face.y < 0 || face.x + width > screen.width;
        return piece.face && (outside || covers.some((cover) => overlap(cover, face)));
      });
      expect(
        hidden.map(({ piece }) => piece.key),
        `${seats} seats, ${kongs} kongs`,
      ).toEqual([]);
    }
  });
});

test.each([PHONE, { width: 844, height: 390 }])('open hands and full rivers can be read on %o', (screen) => {
  const view = staged(4, 18, 1);
  const viewpoint = viewpointOf(view, screen, true);
  const faces = project(scene(view, viewpoint), viewpoint.layout.camera).filter(({ piece }) => piece.face);
  expect(Math.min(...faces.map(({ width }) => width))).toBeGreaterThan(19);
});

test('two sit face to face, and three leave the far side empty', () => {
  const sides = (seats: number) =>
    Array.from({ length: seats }, (_, step) => sideOf((1 + step) % seats, 1, seats));
  expect([2, 3, 4].map(sides)).toEqual([
    [0, 2],
    [0, 1, 3],
    [0, 1, 2, 3],
  ]);
});

test('a draw and a discard move no other tile', () => {
  const [before, after] = [staged(4, 5), staged(4, 6)];
  after.seats[1].held += 1;
  const places = (view: typeof before) =>
    new Map(scene(view, viewpointOf(view, PHONE)).map(({ key, x, y }) => [key, [x, y]]));
  const later = places(after);
  const kept = [...places(before)].filter(([key]) => later.has(key));
  expect(kept.length).toBeGreaterThan(100);
  expect(kept.map(([key]) => [key, later.get(key)])).toEqual(kept);
});

test('a tile offered to a kong joins its pung, and tiles set aside begin a line', () => {
  const view = staged(4, 2);
  view.seats[0].aside = ['5p'];
  view.seats[1].melds = [meldOf('777s')];
  view.offer = { seat: 1, tile: '7s', kong: true };
  const pieces = scene(view, viewpointOf(view, PHONE));
  const find = (key: string) => pieces.find((piece) => piece.key === key)!;
  expect(pieces.filter(({ latest }) => latest)).toMatchObject([{ key: 'meld 1 0 3', face: '7s' }]);
  expect(find('aside 0 0').x).toBe(find('river 0 0').x);
  expect(find('aside 0 0').y).toBeGreaterThan(find('river 0 1').y);
});

test('far tiles are smaller, and are painted before near ones', () => {
  const view = staged(4, 1);
  const viewpoint = viewpointOf(view, PHONE);
  const rivers = project(scene(view, viewpoint), viewpoint.layout.camera).filter(
    ({ piece }) => piece.zone === 'river',
  );
  expect(rivers.map(({ piece }) => piece.seat)).toEqual([2, 3, 1, 0]);
  expect(rivers[0].width).toBeLessThan(rivers[3].width);
});

test('a move makes new sprites only for the tiles that it changes', () => {
  const [before, after] = [staged(4, 5), staged(4, 5)];
  after.seats[1].discards.push('1m');
  after.draws_left -= 1;
  const viewpoint = viewpointOf(before, PHONE);
  const { camera } = viewpoint.layout;
  const earlier = project(scene(before, viewpoint), camera);
  const later = project(scene(after, viewpoint), camera, earlier);
  expect(later).toEqual(project(scene(after, viewpoint), camera));
  expect(later.filter((sprite) => !earlier.includes(sprite)).map(({ piece }) => piece.key)).toEqual([
    'river 1 5',
  ]);
});

test('a point of the screen is found again on the cloth', () => {
  const camera = cameraOver({ x: 10, y: 20, width: 700, height: 240 }, 30);
  const [x, y] = toScreen(camera, ...toTable(camera, 90, 35));
  expect([x, y]).toEqual([expect.closeTo(90), expect.closeTo(35)]);
});
