/** What is announced for a moment, because the tiles alone would not tell it. */

import type { HandEvent, Payment, WinView } from '../protocol/types';

export type Bulletin =
  | { kind: 'exchange'; step: number; gave: string[]; got: string[] }
  | { kind: 'kong'; payments: Payment[] }
  | { kind: 'win'; wins: WinView[]; payments: Payment[] }
  | { kind: 'show' };

/** The bulletin for the event at `place`, as the `near` seat sees it. Its neighbours tell the rest. */
export function bulletinOf(
  events: HandEvent[],
  place: number,
  near: number,
): Exclude<Bulletin, { kind: 'show' }> | null {
  const event = events[place];
  if (event?.[0] === 'exchange') {
    const own = events.filter((each) => each[0] === 'exchange').find(([, seat]) => seat === near);
    return { kind: 'exchange', step: event[2] - event[1], gave: own?.[3] ?? [], got: own?.[4] ?? [] };
  }
  if (event?.[0] !== 'pay') return null;
  const wins: WinView[] = [];
  for (const earlier of events.slice(0, place).reverse()) {
    if (earlier[0] !== 'win') break;
    wins.unshift(earlier[1]);
  }
  return wins.length ? { kind: 'win', wins, payments: event[1] } : { kind: 'kong', payments: event[1] };
}
