import { tell } from '../app/toast.svelte';
import { today } from '../app/today.svelte';
import { cardCount } from '../cards/texts';
import { api } from '../protocol/api';
import type { Gain, Goal, Prize } from '../protocol/types';
import { pick } from '../texts/define';

/** A prize with new looks in it, until the player has seen them. */
export const unwrapped = $state<{ prize: Prize | null }>({ prize: null });

export const isDue = ({ progress, goal, collected }: Goal) => progress >= goal && !collected;

export async function collect(path: string): Promise<void> {
  const { prize } = await api<Gain>('POST', path);
  await today.refresh();
  if (prize.looks.length) unwrapped.prize = prize;
  else if (prize.cards) tell(pick([`领到 ${cardCount(prize.cards)}`, `You got ${cardCount(prize.cards)}`]));
}
