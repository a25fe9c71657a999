/** Tile sounds and spoken calls. Nothing sounds before a first tap, and nothing is queued. */

import { prefs } from '../app/prefs.svelte';
import type { HandEvent } from '../protocol/types';
import { spokenTile } from '../texts/tiles';
import { callOf } from './calls';

const SPOKEN: Record<string, string> = {
  win: '胡了',
  self_draw: '自摸',
  kong: '杠',
  pung: '碰',
  chow: '吃',
  ready: '报听',
  drawn: '流局',
};

let context: AudioContext | undefined;

/** Browsers let sound start only from a tap or a key. */
export function unlockSound(): void {
  if (!window.AudioContext) return;
  if (!context) window.speechSynthesis?.speak(new SpeechSynthesisUtterance(''));
  context ??= new AudioContext();
  if (context.state !== 'running') context.resume().catch(() => undefined);
}

export const audio = () => (prefs.sound && context?.state === 'running' ? context : null);

function tone(pitch: number, seconds: number, loudness: number, delay = 0): void {
  const out = audio();
  if (!out) return;
  const start = out.currentTime + delay;
  const [voice, gain] = [out.createOscillator(), out.createGain()];
  voice.frequency.value = pitch;
  gain.gain.setValueAtTime(loudness, start);
  gain.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  voice.connect(gain).connect(out.destination);
  voice.start(start);
  voice.stop(start + seconds);
}

/** A tile on a table: a few short partials that are not in tune with each other. */
export function clack(delay = 0): void {
  const pitch = 1 + Math.random() * 0.12;
  for (const [partial, seconds] of [
    [310, 0.06],
    [1450, 0.045],
    [2630, 0.03],
    [4100, 0.015],
  ])
    tone(partial * pitch, seconds, 0.16, delay);
}

export const rattle = () => [0, 0.07, 0.16, 0.22, 0.33, 0.47].forEach((delay) => clack(delay));

export const chime = () => tone(880, 0.25, 0.07);

export function speak(chinese: string): void {
  // A voice that isn't on the device would send the words to another host.
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const voice = voices.find(({ lang, localService }) => localService && /^(zh(?![-_]HK)|cmn)/i.test(lang));
  if (!voice || !audio()) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(chinese), { voice, lang: voice.lang, rate: 1.15 }),
  );
}

export function sound(event: HandEvent): void {
  const call = callOf(event);
  if (event[0] === 'discard' || event[0] === 'declare' || event[0] === 'meld') clack();
  if (event[0] === 'end' && event[1].winner !== null)
    [523, 659, 784, 1047].forEach((pitch, step) => tone(pitch, 0.5, 0.1, step * 0.09));
  if (call) speak(SPOKEN[call.call]);
  else if (event[0] === 'discard') speak(spokenTile(event[2]));
}
