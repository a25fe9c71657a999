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

/** The payment that says best why a win paid what it did. One that names a tile is for a kong. */
export function mainPayment(payments: Payment[], { winner, giver, by }: WinView): Payment | undefined {
  const own = payments.filter(({ payee, payer }) => payee === winner && payer === (giver ?? payer));
  return own.find(({ reason }) => reason === by) ?? own.find(({ tile }) => tile === null);
}
