import { expect, test } from 'vitest';
import { cropAround, moved } from './crop';

const photo = { width: 400, height: 300 };
const middle = cropAround(photo, 200, 150, 1);

test('a crop starts as the middle square, and zooms about its centre', () => {
  expect(middle).toEqual({ x: 50, y: 0, side: 300 });
  expect(moved(photo, middle, 0, 0, 3)).toEqual({ x: 150, y: 100, side: 100 });
});

test('the photo follows the finger, and never leaves a gap', () => {
  expect(moved(photo, middle, 0.1, 0.1, 1)).toEqual({ x: 20, y: 0, side: 300 });
  expect(moved(photo, middle, -5, 0, 1)).toEqual({ x: 100, y: 0, side: 300 });
  expect(moved(photo, { x: 300, y: 200, side: 100 }, 0, 0, 1)).toEqual({ x: 100, y: 0, side: 300 });
});
