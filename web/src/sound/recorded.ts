/** Players' own voices. Each is fetched whole, before it is needed, so that no request tells of a tile. */

import { Refusal } from '../protocol/api';
import type { Problem } from '../protocol/types';

/** Each word's sound, as a voice clip. */
export type Voice = Map<string, Uint8Array>;

/** A line of JSON with each word and its length, then the sounds in that order. */
export function unpack(bytes: Uint8Array): Voice {
  let end = bytes.indexOf(10) + 1;
  const index: [string, number][] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return new Map(index.map(([word, length]) => [word, bytes.subarray(end, (end += length))]));
}

export async function fetchVoice(path: string): Promise<Voice> {
  try {
    const response = await fetch(`/api${path}`);
    if (response.ok) return unpack(new Uint8Array(await response.arrayBuffer()));
    throw new Refusal(((await response.json()) as Problem).error);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('offline');
  }
}

/** By id. Undefined while one is on its way. */
const held = new Map<string, Voice | undefined>();

/** Fetches those that are new, and forgets all others. One that fails is tried again at the next call. */
export function holdVoices(ids: string[]): void {
  for (const id of held.keys()) if (!ids.includes(id)) held.delete(id);
  for (const id of ids.filter((id) => !held.has(id))) {
    held.set(id, undefined);
    fetchVoice(`/voices/${id}`).then(
      (voice) => held.has(id) && held.set(id, voice),
      () => held.delete(id),
    );
  }
}

export const heldVoice = (id: string | null) => (id ? held.get(id) : undefined);
