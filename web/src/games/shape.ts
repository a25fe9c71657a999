/** What a game's folder provides: `title.ts`, `card.ts`, `texts.ts`, `rulebook.ts` and `lessons.ts` each export one of these. */

import type { Settings, ToldHand } from '../protocol/types';
import type { Pair } from '../texts/define';

export type Options = Settings['options'];

/** The little that Home needs of every game. */
export interface GameTitle {
  name: Pair;
  shortName: Pair;
  /** Its place in lists of games. */
  order: number;
  practiceLength: string;
}

/** What a newcomer chooses a game by. */
export interface GameCard {
  region: Pair;
  line: Pair;
}

export interface ValueTexts {
  label: Pair;
  help: Pair;
  /** How an invitation names it. A value that goes without saying has none. */
  phrase?: Pair;
}

export interface OptionTexts {
  name: Pair;
  values: Record<string, ValueTexts | undefined>;
  /** Where this is false, the option has no effect and is not shown. */
  matters?: (options: Options) => boolean;
  /** What to point out, where its value goes badly with the others. */
  caution?: (options: Options) => Pair | undefined;
}

/** Texts by the server's ids. They add to the common ones of `texts/scores.ts`, or replace them. */
export interface Vocabulary {
  presets: Record<string, Pair>;
  patterns: Record<string, Pair>;
  /** By a result's `by`. */
  endings: Record<string, Pair>;
  /** By a payment's `reason`. */
  reasons: Record<string, Pair>;
  /** What a pattern or a reason means, where its name does not tell a newcomer. */
  glossary: Record<string, Pair>;
  /** Why a complete shape is no win. */
  refusals: Record<string, Pair>;
  verbs: Record<string, Pair>;
  /** What a verb's chooser asks, the tally's further questions, and the reminder about `useless` tiles. */
  questions: Record<string, Pair>;
  marks: Record<string, Pair>;
}

/** How a game's tally differs from the usual. */
export interface TallyScope {
  /** The kinds in play, if not all. */
  kinds?: string[];
  /** It matters who fed a kong. */
  feeder?: boolean;
  /** Some may have won already, and left the hand. */
  leaving?: boolean;
  /** It makes no difference who dealt, or whether the winner had discarded yet. */
  noDealer?: boolean;
  /** Set where only the win is scored, and others' kongs are not asked for. It says why. */
  winAlone?: Pair;
}

export interface GameTexts extends Partial<Vocabulary> {
  /** The switch that passes claims, where the game has more of them than the pung. */
  skipClaims?: Pair;
  options: Record<string, OptionTexts>;
  /** The kinds that a seat with these marks has to get rid of. */
  useless?: (marks: string[]) => string[];
  tally?: (options: Options) => TallyScope;
}

export interface Point {
  text: Pair;
  /** Groups of tiles in notation, apart by spaces. */
  tiles?: string;
  /** It settles something that the game's published descriptions leave open. */
  ruling?: boolean;
}

export interface Chapter {
  title: Pair;
  points: Point[];
}

/** A hand that the server scores under the reader's options. The reader is seat 0, and does not deal. */
export interface Example {
  title: Pair;
  tiles: string;
  told: Partial<ToldHand>;
}

export type Rulebook = (options: Options) => { chapters: Chapter[]; examples: Example[] };

/** What the coach says at once. It is said at the next of the learner's decisions, or else at the end. */
export interface Line {
  words: Pair;
  /** Tiles of the hand to light, in notation. */
  lit?: string;
  /** The move that it asks for. */
  move?: string;
  /** For a move that the learner is to find by herself. It is said after a wrong one. */
  hint?: Pair;
  /** Each seat's gain so far. Words that give points need it, and a test holds both to the engine. */
  nets?: number[];
}

export interface Lesson {
  title: Pair;
  lines: Line[];
}

/** In their order, by the ids of the server's stages. */
export type Lessons = Record<string, Lesson>;
