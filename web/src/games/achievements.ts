/** The words for the games' own achievements, from each folder's `achievements.ts`. */

import type { Pair } from '../texts/define';

/** By the server's ids. An achievement that brings a title of its own id names it in `title`. */
export type AchievementTexts = Record<string, { name: Pair; help: Pair; title?: Pair }>;

const files = import.meta.glob<AchievementTexts>('./*/achievements.ts', { eager: true, import: 'default' });

export function achievementWords(part: 'name' | 'help' | 'title'): Record<string, Pair> {
  const all = Object.values(files).flatMap((file) => Object.entries(file));
  return Object.fromEntries(all.flatMap(([id, words]) => (words[part] ? [[id, words[part]]] : [])));
}
