/** Finds the games by their folders. Only their titles are in the first download. */

import { SvelteMap } from 'svelte/reactivity';
import { loadPart } from '../app/upgrade';
import type { GameTexts, GameTitle, Lessons, Rulebook } from './shape';

const titles = import.meta.glob<GameTitle>('./*/title.ts', { eager: true, import: 'default' });
const textFiles = import.meta.glob<GameTexts>('./*/texts.ts', { import: 'default' });
const rulebookFiles = import.meta.glob<Rulebook>(['./*/rulebook.ts', '!./parts/*'], { import: 'default' });
const lessonFiles = import.meta.glob<Lessons>(['./*/lessons.ts', '!./parts/*'], { import: 'default' });

export const GAMES: Record<string, GameTitle> = Object.fromEntries(
  Object.entries(titles)
    .sort(([, one], [, other]) => one.order - other.order)
    .map(([path, title]) => [path.split('/')[1], title]),
);

const loaded = new SvelteMap<string, GameTexts>();
let openId = '';

async function loadTexts(id: string): Promise<void> {
  const file = textFiles[`./${id}/texts.ts`];
  if (file && !loaded.has(id)) loaded.set(id, await loadPart(file));
}

/** Undefined until they have loaded. Whatever reads them is then brought up to date. */
export function textsOf(id: string): GameTexts | undefined {
  loadTexts(id).catch(() => undefined);
  return loaded.get(id);
}

/** Loads a game's texts, and makes them those in which `texts/scores.ts` speaks. */
export function openGame(id: string): Promise<void> {
  openId = id;
  return loadTexts(id);
}

export const openTexts = () => loaded.get(openId);

async function withTexts<Part>(id: string, file: () => Promise<Part>): Promise<Part> {
  const [part] = await Promise.all([loadPart(file), openGame(id)]);
  return part;
}

export const loadRulebook = (id: string) => withTexts(id, rulebookFiles[`./${id}/rulebook.ts`]);

export const loadLessons = (id: string) => withTexts(id, lessonFiles[`./${id}/lessons.ts`]);
