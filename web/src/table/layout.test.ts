import { describe, expect, test } from 'vitest';
import { ASPECT, fit, GAP, handSpots, layOut } from './layout';

const SIZES = [
  [320, 454],
  [320, 568],
  [360, 640],
  [390, 664],
  [390, 844],
  [430, 932],
  [820, 1180],
  [768, 1366],
];
const overlap = (a, b) =>
  Math.min(a.x + a.width - b.x, b.x + b.width - a.x, a.y + a.height - b.y, b.y + b.height - a.y) > 0.5;

describe.each(
  SIZES.flatMap(([a, b]) => [
    [a, b],
    [b, a],
  ]).flatMap((size) => [
    [...size, false],
    [...size, true],
  ]),
)('%i by %i, large tiles %s', (width, height, large) => {
  const layout = layOut(width, height, large);
  const { bar, tools, faceUp, dial, hand, places } = layout;
  const seats = places.flatMap((place, side) =>
    Object.entries(place)
      .filter(([name]) => name !== 'bareRiver' && (side || name !== 'melds'))
      .map(([name, box]) => [name + side, box]),
  );
  const boxes = [...Object.entries({ bar, tools, faceUp, dial, hand }), ...seats];

  test('everything is in view and nothing covers anything', () => {
    const outside = boxes.filter(
      ([, box]) => Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height) < -0.5,
    );
    const clashes = boxes.flatMap(([one, a], place) =>
      boxes
        .slice(place + 1)
        .filter(([, b]) => overlap(a, b))
        .map(([two]) => `${one} ${two}`),
    );
    expect([...outside, ...clashes]).toEqual([]);
  });

  test('21 discards and four kongs fit at a size that can be read', () => {
    const least = Math.min(width, height) < 360 ? 10 : 13;
    for (const { river, melds } of places.slice(1)) {
      expect(fit(Array(21).fill(1), river, layout.tile)).toBeGreaterThanOrEqual(least);
      expect(fit(Array(4).fill(4 + GAP), melds, layout.tile)).toBeGreaterThanOrEqual(least * 0.7);
    }
  });

  test('the hand stays in its box with any number of melds', () => {
    for (const melds of [0, 1, 2, 3, 4]) {
      const last = handSpots(layout, melds, 14 - 3 * melds, true).at(-1);
      expect(last.x + last.width).toBeLessThanOrEqual(hand.x + hand.width + 0.01);
      expect(last.y + hand.tile * ASPECT).toBeLessThanOrEqual(hand.y + hand.height);
    }
  });
});

test('on a phone 390 wide, own tiles are at least 44 wide, and large ones larger', () => {
  for (const [width, height] of [
    [390, 600],
    [390, 844],
    [844, 390],
  ]) {
    expect(layOut(width, height, false).hand.tile).toBeGreaterThanOrEqual(44);
    expect(layOut(width, height, true).hand.tile).toBeGreaterThan(
      layOut(width, height, false).hand.tile * 1.1,
    );
  }
});
