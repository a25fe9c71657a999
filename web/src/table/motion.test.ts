import { expect, test } from 'vitest';
import { journeys, type Position } from './motion';

const at = (zone: string, seat: number | null, face: string | null, place = 0, x = 0): Position => ({
  key: `${zone} ${seat} ${place}`,
  zone,
  seat,
  face,
  x,
  y: 0,
  width: 20,
});
const routes = (before: Position[], after: Position[]) =>
  journeys(before, after).map(({ from, to }) => `${from?.key ?? 'nowhere'} > ${to.key}`);

test('a drawn tile comes from the wall, and a discard from its owner', () => {
  const before = [at('wall', null, null), at('rack', 1, null), at('rack', 2, null)];
  const after = [at('rack', 1, null), at('river', 2, '5p'), at('own', 0, '1s')];
  expect(routes(before, after)).toEqual(['rack 2 0 > river 2 0', 'wall null 0 > own 0 0']);
});

test('a meld gathers the claimed tile and its caller’s own', () => {
  const before = [at('rack', 1, null, 0), at('rack', 1, null, 1), at('river', 3, '6p')];
  const after = ['5p', '6p', '7p'].map((face, place) => at('melds', 1, face, place));
  expect(routes(before, after)).toEqual([
    'rack 1 0 > melds 1 0',
    'river 3 0 > melds 1 1',
    'rack 1 1 > melds 1 2',
  ]);
});

test('a tile that stays glides only if its place has changed', () => {
  const still = at('own', 0, '1m');
  expect(routes([still, at('own', 0, '2m', 1)], [still, at('own', 0, '2m', 1, 44)])).toEqual([
    'own 0 1 > own 0 1',
  ]);
});

test('dealt tiles cross no others, and a jump is not animated', () => {
  const many = (count: number) => Array.from({ length: count }, (_, place) => at('own', 0, '1m', place));
  expect(journeys([], many(14)).map(({ from }) => from)).toEqual(Array(14).fill(null));
  expect(journeys([], many(30))).toEqual([]);
});
