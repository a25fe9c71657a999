import { expect, test } from 'vitest';
import { plot } from './trend';

test('bars and the running total share one scale that holds them both', () => {
  expect(plot([30, 30, -40], 80, 100)).toMatchObject({
    high: 60,
    low: -40,
    zero: 60,
    bars: ['M5 60V30', 'M15 60V30', 'M25 60V100'],
    line: '0,60 5,30 15,0 25,40',
    total: 20,
  });
});

test('matches that all ended level lie on a line in the middle', () => {
  expect(plot([0, 0], 80, 100).line).toBe('0,50 5,50 15,50');
});
