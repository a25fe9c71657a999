import { callName } from '../table/texts';
import { pick } from '../texts/define';
import { tileName } from '../texts/tiles';
import { spell } from '../tiles/order';

/** A move such as `discard 5p`, in the player's words. */
export function moveText(move: string): string {
  const [verb, tiles = ''] = move.split(' ');
  const word =
    verb === 'discard' ? pick(['打', 'Discard']) : verb === 'take' ? pick(['拿', 'Take']) : callName(verb);
  return [word, ...spell(tiles).map(tileName)].join(' ');
}
