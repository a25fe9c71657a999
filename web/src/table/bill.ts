import type { Payment, WinView } from '../protocol/types';

export interface BillLine {
  payment: Payment;
  /** Who paid this seat, or whom it paid. */
  others: number[];
  /** Signed. A seat's lines add up to its total. */
  points: number;
}

/** What a seat got and gave. Like payments from or to several seats share a line. */
export function billOf(payments: Payment[], seat: number): BillLine[] {
  const lines = new Map<string, BillLine>();
  for (const payment of payments) {
    const { payer, payee, points, reason, base, times, tile } = payment;
    if (payer !== seat && payee !== seat) continue;
    const gains = payee === seat;
    const key = [gains, reason, base, times, tile].join();
    const line = lines.get(key) ?? { payment, others: [], points: 0 };
    line.others.push(gains ? payer : payee);
    line.points += gains ? points : -points;
    lines.set(key, line);
  }
  return [...lines.values()].sort((one, other) => Math.sign(other.points) - Math.sign(one.points));
}

export const netOf = (payments: Payment[], seat: number) =>
  billOf(payments, seat).reduce((sum, { points }) => sum + points, 0);

/** The payments in order. Where several seats pay alike for one thing, they share a line. */
export function receiptsOf(payments: Payment[]): BillLine[] {
  const lines: BillLine[] = [];
  const causeOf = ({ payee, reason, base, times, tile }: Payment) =>
    [payee, reason, base, times, tile].join();
  for (const payment of payments) {
    const last = lines[lines.length - 1];
    if (last && causeOf(last.payment) === causeOf(payment) && !last.others.includes(payment.payer)) {
      last.others.push(payment.payer);
      last.points += payment.points;
    } else lines.push({ payment, others: [payment.payer], points: payment.points });
  }
  return lines;
}

/** The payment that says best why a win paid what it did. One that names a tile is for a kong. */
export function mainPayment(
  payments: Payment[],
  { winner, giver, by, multiplier }: WinView,
): Payment | undefined {
  const own = payments.filter(({ payee, payer }) => payee === winner && payer === (giver ?? payer));
  const alike = own.filter(({ reason }) => reason === by);
  // A seat that won several times has a payment for each.
  return alike.find(({ times }) => times === multiplier) ?? alike[0] ?? own.find(({ tile }) => tile === null);
}
