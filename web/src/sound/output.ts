/** The way to the loudspeaker. Nothing sounds before a first tap, and nothing waits for one. */

import { prefs } from '../app/prefs.svelte';

/** The preference that sets a sound's volume, from 0 to 100. */
export type Volume = 'callVolume' | 'effectVolume' | 'talkVolume';

const WAKING = 1000;

let context: AudioContext | undefined;

/** Browsers let sound start only from a tap or a key. */
function unlockSound(): void {
  if (!window.AudioContext) return;
  context ??= new AudioContext();
  if (context.state !== 'running') context.resume().catch(() => undefined);
}

// On every screen, since the tap that takes a seat may be the last before the player's first turn.
for (const type of ['click', 'keydown']) document.addEventListener(type, unlockSound, true);

export const wasTapped = () => !!context;

function outletAt(percent: number): GainNode | null {
  if (context?.state !== 'running' || !percent) return null;
  // Squared, so that equal steps sound about equal.
  const gain = new GainNode(context, { gain: (percent / 100) ** 2 });
  gain.connect(context.destination);
  return gain;
}

/** Where to send a sound, or null if it cannot be heard now. */
export const outlet = (volume: Volume) => outletAt(prefs.sound ? prefs[volume] : 0);

/** For a tap that asks for a sound. It gives up after a moment, so that the sound cannot come much later. */
export async function wakeSound(): Promise<void> {
  unlockSound();
  await Promise.race([context?.resume().catch(() => undefined), new Promise((go) => setTimeout(go, WAKING))]);
}

/** For a sound that the player has just asked for, which plays even with sound off. */
export async function outletOnRequest(volume: Volume): Promise<GainNode | null> {
  await wakeSound();
  return outletAt(prefs[volume] || 100);
}

/** A sound, or with `start` and `seconds` a part of one. */
export interface Take {
  buffer: AudioBuffer;
  start?: number;
  seconds?: number;
}

export const lengthOf = ({ buffer, seconds }: Take) => seconds ?? buffer.duration;

/** `at` is by the outlet's clock, and 0 is now. */
export function play(take: Take, out: GainNode, at = 0): AudioBufferSourceNode {
  const source = new AudioBufferSourceNode(out.context, { buffer: take.buffer });
  source.connect(out);
  source.start(at, take.start ?? 0, lengthOf(take));
  return source;
}

export function takeOf({ samples, rate }: { samples: Float32Array<ArrayBuffer>; rate: number }): Take {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
  buffer.copyToChannel(samples, 0);
  return { buffer };
}
