import { callName } from '../table/texts';
import { tileName } from '../texts/tiles';
import { spell } from '../tiles/order';

/** A move such as `discard 5p`, in the player's words. */
export function moveText(move: string): string {
  const [verb, tiles = ''] = move.split(' ');
  return [callName(verb), ...spell(tiles).map(tileName)].join(' ');
}
