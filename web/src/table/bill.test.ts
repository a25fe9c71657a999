import { expect, test } from 'vitest';
import type { Payment, WinView } from '../protocol/types';
import { billOf, mainPayment } from './bill';

const paid = (
  payer: number,
  payee: number,
  reason: string,
  base: number,
  times = 1,
  tile: string | null = null,
): Payment => ({
  payer,
  payee,
  reason,
  base,
  times,
  tile,
  points: base * times,
});

/** Seat 0 wins by self-draw, and seat 1 has a concealed kong. */
const PAYMENTS = [
  ...[0, 2, 3].map((payer) => paid(payer, 1, 'concealed_kong', 9, 2, '9m')),
  ...[1, 2, 3].map((payer) => paid(payer, 0, 'self_draw', 6, 2)),
];

test('a kong’s owner who lost sees what came in as well as what went out', () => {
  expect(billOf(PAYMENTS, 1).map(({ payment, others, points }) => [payment.reason, others, points])).toEqual([
    ['concealed_kong', [0, 2, 3], 54],
    ['self_draw', [0], -12],
  ]);
});

test('each seat’s lines add up to its total', () => {
  const total = (seat: number) => billOf(PAYMENTS, seat).reduce((sum, { points }) => sum + points, 0);
  expect([0, 1, 2, 3].map(total)).toEqual([18, 42, -30, -30]);
});

test('a win is explained by its giver’s payment, and not by a kong or a bystander', () => {
  const payments = [paid(2, 0, 'kong', 9, 1, '9m'), paid(1, 0, 'bystander', 1), paid(2, 0, 'liable', 6, 3)];
  expect(mainPayment(payments, { winner: 0, giver: 2, by: 'discard' } as WinView)?.reason).toBe('liable');
});
