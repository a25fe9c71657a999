import type { View } from '../protocol/types';
import { listed } from '../table/texts';
import { texts } from '../texts/define';

const t = texts({
  chosen: [(names: string) => `选好了，等 ${names}`, (names: string) => `Waiting for ${names} to choose`],
  out: ['你胡了，看他们接着打', 'You have won. The others play on'],
});

/** Why a seated player has nothing to do for a while, or '' if it is only not their turn. */
export function idleReason({ seat, seats, choosing, result }: View, names: string[]): string {
  if (seat === null || result) return '';
  if (choosing.length && !choosing.includes(seat))
    return t.chosen(listed(choosing.map((each) => names[each])));
  return seats[seat].marks.includes('out') ? t.out : '';
}
