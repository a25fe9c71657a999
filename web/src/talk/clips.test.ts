import { expect, test } from 'vitest';
import { decode, encode } from './clips';

const note = (seconds, rate) =>
  Float32Array.from({ length: seconds * rate }, (_, n) => 0.5 * Math.sin((2 * Math.PI * 200 * n) / rate));

test('a clip sounds as it did', () => {
  const { samples, rate } = decode(encode(note(1, 48_000), 48_000));
  const errors = note(1, rate).map((level, n) => Math.abs(level - samples[n]));
  expect(samples).toHaveLength(rate);
  expect(Math.max(...errors.slice(0, -3))).toBeLessThan(0.06);
});

test('a clip is cut at 15 seconds', () => {
  expect(encode(note(16, 44_100), 44_100)).toHaveLength(120_000);
});
