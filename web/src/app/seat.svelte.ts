/** A player has one seat at a time, so she is asked before a new one costs her the old. */

import { api, Refusal } from '../protocol/api';
import type { Code } from '../protocol/types';
import { account } from './account.svelte';

const OBSTACLES = [
  'would_leave_seat',
  'would_close_room',
  'would_end_practice',
  'in_challenge',
  'seated_elsewhere',
] as const;

/** What someone is called who began by practising, in either language. */
const STAND_IN_NAMES = ['牌友', 'Guest'];

interface SeatQuestion {
  about: (typeof OBSTACLES)[number] | 'name';
  answer: (goOn: boolean) => void;
}

export const seatQuestion = $state<{ open: SeatQuestion | null }>({ open: null });

async function ask(about: SeatQuestion['about']): Promise<boolean> {
  const goOn = await new Promise<boolean>((answer) => (seatQuestion.open = { about, answer }));
  seatQuestion.open = null;
  return goOn;
}

/** Posts a request that takes a seat. Null if she thinks better of it. */
export async function takeSeat(path: string, body?: object): Promise<Code | null> {
  const post = (oldSeat: string) =>
    api<Code>('POST', `${path}${path.includes('?') ? '&' : '?'}old_seat=${oldSeat}`, body);
  const isSolo = path.startsWith('/challenges/') || (!!body && 'practice' in body && !!body.practice);
  if (!isSolo && STAND_IN_NAMES.includes(account.me?.name ?? '') && !(await ask('name'))) return null;
  try {
    return await post('keep');
  } catch (error) {
    const obstacle = OBSTACLES.find((code) => error instanceof Refusal && error.code === code);
    if (!obstacle) throw error;
    await account.refresh();
    return (await ask(obstacle)) ? post('give_up') : null;
  }
}
