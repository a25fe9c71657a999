import { expect, test } from 'vitest';
import { automaticMove } from './switches';

const moves = (...verbs) => Object.fromEntries(verbs.map((verb) => [verb, []]));
const skipping = { autoWin: false, skipClaims: true };

test('skipping claims passes chows and pungs, but never a win, a kong or a turn', () => {
  expect(automaticMove(moves('chow', 'pung', 'pass'), skipping)).toBe('pass');
  for (const verbs of [['win', 'pass'], ['pung', 'kong', 'pass'], ['discard']])
    expect(automaticMove(moves(...verbs), skipping)).toBeNull();
});

test('auto-win takes a win and nothing else', () => {
  expect(automaticMove(moves('win', 'pass'), { autoWin: true, skipClaims: true })).toBe('win');
  expect(automaticMove(moves('pung', 'pass'), { autoWin: true, skipClaims: false })).toBeNull();
});
