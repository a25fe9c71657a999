/** Everything that can be said, in the order in which a player is asked to record it. */

import { GAMES } from '../games';
import type { Pair } from '../texts/define';
import words from './words.json';

type Spellings = Record<string, string[]>;

export interface Word {
  id: string;
  /** In Chinese in either language, as it is called at the table. */
  text: string;
  isTile: boolean;
}

const gameCalls = import.meta.glob<Spellings>('../games/*/calls.json', { eager: true, import: 'default' });

const wordsOf = (spellings: Spellings, prefix = ''): Word[] =>
  Object.entries(spellings).map(([id, [text]]) => ({ id: prefix + id, text, isTile: id in words.tiles }));

const groups: { title: Pair; words: Word[] }[] = [
  { title: ['碰、杠、胡', 'Calls'], words: wordsOf(words.calls) },
  { title: ['牌名', 'Tiles'], words: wordsOf(words.tiles) },
  ...Object.entries(GAMES).map(([game, { name }]) => ({
    title: name,
    words: wordsOf(gameCalls[`../games/${game}/calls.json`] ?? {}, `${game}_`),
  })),
  { title: ['聊天常用语', 'Phrases'], words: wordsOf(words.phrases) },
];

export const GROUPS = groups.filter((group) => group.words.length);

export const WORDS = GROUPS.flatMap((group) => group.words);
