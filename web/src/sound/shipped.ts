/** The two voices that come with the product. `scripts/build_voices.py` makes each as one MP3. */

import { prefs } from '../app/prefs.svelte';
import type { Take } from './output';
import female from './shipped/female.mp3';
import male from './shipped/male.mp3';
import places from './shipped/places.json';

type Name = keyof typeof places;

const FILES = { female, male };
/** A decoder that keeps the encoder's padding runs late by up to this many milliseconds. */
const LATE = 70;

const asked = new Map<Name, Promise<unknown>>();
const buffers = new Map<Name, AudioBuffer>();

async function load(name: Name): Promise<void> {
  const file = await (await fetch(FILES[name])).arrayBuffer();
  // An offline context needs no tap.
  buffers.set(name, await new OfflineAudioContext(1, 1, 22_050).decodeAudioData(file));
}

const nameFor = (seat: number | null): Name =>
  prefs.voice === 'both' ? ((seat ?? 0) % 2 ? 'male' : 'female') : prefs.voice;

/** Fetches the chosen voices, once. One that fails is tried again at the next call. */
export function loadShipped(): Promise<unknown> {
  const names = [nameFor(0), nameFor(1)];
  for (const name of names) {
    if (!asked.has(name))
      asked.set(
        name,
        load(name).catch(() => asked.delete(name)),
      );
  }
  return Promise.all(names.map((name) => asked.get(name)));
}

export function shippedTake(word: string, seat: number | null): Take | undefined {
  const name = nameFor(seat);
  const buffer = buffers.get(name);
  const place = (places[name] as Record<string, number[] | undefined>)[word];
  return buffer && place && { buffer, start: place[0] / 1000, seconds: (place[1] + LATE) / 1000 };
}
