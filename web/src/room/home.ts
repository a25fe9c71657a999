import type { Settings } from '../protocol/types';

/** Where a player goes on leaving a room. */
export function homeOf({ circle, challenge, rules }: Settings): string {
  if (circle) return `/circle/${circle}`;
  return challenge ? `/rewards/challenge/${rules}` : '/';
}
