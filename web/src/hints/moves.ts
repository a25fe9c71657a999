import { callName } from '../table/texts';
import { markName } from '../texts/scores';
import { tileName } from '../texts/tiles';
import { spell } from '../tiles/order';

/** A move such as `discard 5p`, in the player's words. */
export function moveText(move: string): string {
  const [verb, tiles = ''] = move.split(' ');
  // A choice among words, such as a suit, is named by the mark that it leaves.
  return markName(move) || [callName(verb), ...spell(tiles).map(tileName)].join(' ');
}
