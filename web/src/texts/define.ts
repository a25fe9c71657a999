import { prefs } from '../app/prefs.svelte';

export type Pair<T = string> = readonly [chinese: T, english: T];

export function pick<T>(pair: Pair<T>): T {
  return pair[prefs.language === 'zh' ? 0 : 1];
}

/** Texts written side by side in both languages. Reading one gives it in the player's. */
export function texts<T extends Record<string, Pair<unknown>>>(
  pairs: T,
): { readonly [Key in keyof T]: T[Key][1] } {
  const getters = Object.entries(pairs).map(([key, pair]) => [
    key,
    { get: () => pick(pair), enumerable: true },
  ]);
  return Object.defineProperties({}, Object.fromEntries(getters)) as { [Key in keyof T]: T[Key][1] };
}

/** Texts by an id from the server. An id with no text is shown as it is. */
export function byId(pairs: Record<string, Pair>): (id: string) => string {
  return (id) => (Object.keys(pairs).includes(id) ? pick(pairs[id]) : id);
}

export function signed(points: number): string {
  return points > 0 ? `+${points}` : points < 0 ? `−${-points}` : '0';
}
