/** A player has one seat at a time, so she is asked before a new one costs her the old. */

import { api, Refusal } from '../protocol/api';
import type { Code } from '../protocol/types';
import { account } from './account.svelte';

const LOSSES = ['would_leave_seat', 'would_close_room', 'would_end_practice', 'in_challenge'] as const;

interface SeatQuestion {
  loss: (typeof LOSSES)[number];
  answer: (giveUp: boolean) => void;
}

export const seatQuestion = $state<{ open: SeatQuestion | null }>({ open: null });

/** Posts a request that takes a seat. Null if she would rather keep the one that she has. */
export async function takeSeat(path: string, body?: object): Promise<Code | null> {
  const post = (oldSeat: string) =>
    api<Code>('POST', `${path}${path.includes('?') ? '&' : '?'}old_seat=${oldSeat}`, body);
  try {
    return await post('keep');
  } catch (error) {
    const loss = LOSSES.find((code) => error instanceof Refusal && error.code === code);
    if (!loss) throw error;
    await account.refresh();
    const giveUp = await new Promise<boolean>((answer) => (seatQuestion.open = { loss, answer }));
    seatQuestion.open = null;
    return giveUp ? post('give_up') : null;
  }
}
