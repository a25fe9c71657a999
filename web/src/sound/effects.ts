/** The table's noises, all synthesised. */

import { prefs } from '../app/prefs.svelte';
import { outlet, play, takeOf, wasTapped, type Take } from './output';

const RATE = 22_050;

/** A note that is struck and dies away to a thousandth within `seconds`. Pitch 0 is noise. */
type Strike = [delay: number, pitch: number, seconds: number, loudness: number];

function render(strikes: Strike[]): Take {
  const end = Math.max(...strikes.map(([delay, , seconds]) => delay + seconds));
  const samples = new Float32Array(Math.ceil(end * RATE));
  for (const [delay, pitch, seconds, loudness] of strikes) {
    const first = Math.floor(delay * RATE);
    for (let step = 0; step < seconds * RATE - 1; step++) {
      const wave = pitch ? Math.sin((2 * Math.PI * pitch * step) / RATE) : 2 * Math.random() - 1;
      samples[first + step] += wave * loudness * Math.exp((-6.9 * step) / (seconds * RATE));
    }
  }
  return takeOf({ samples, rate: RATE });
}

/** `spread` varies the pitch, since no two tiles land alike. */
function effect(strikes: Strike[], spread = 0): () => void {
  let take: Take | undefined;
  return () => {
    const out = outlet('effectVolume');
    if (out) play((take ??= render(strikes)), out).playbackRate.value = 1 + spread * Math.random();
  };
}

/** Something hard on a table: a thud, a snap, and partials that are not in tune with each other. */
const knock = (delay: number, pitch = 1, force = 1): Strike[] => [
  [delay, 0, 0.012, 0.25 * force],
  [delay, 310 * pitch, 0.07, 0.2 * force],
  [delay, 1450 * pitch, 0.05, 0.2 * force],
  [delay, 2630 * pitch, 0.035, 0.18 * force],
  [delay, 4100 * pitch, 0.02, 0.12 * force],
];

const notes = (pitches: number[], apart: number, seconds: number, loudness: number) =>
  pitches.map((pitch, step): Strike => [step * apart, pitch, seconds, loudness]);

export const clack = effect(knock(0), 0.12);
export const meldClack = effect([...knock(0), ...knock(0.06, 1.1, 0.7), ...knock(0.11, 0.95, 0.8)], 0.08);
export const rollDice = effect(
  [0, 0.05, 0.16, 0.2, 0.3, 0.34, 0.41, 0.46, 0.5, 0.53].flatMap((delay, bounce) =>
    knock(delay, bounce % 2 ? 1.5 : 1.75, 0.8 - delay),
  ),
  0.1,
);
export const fanfare = effect(notes([523, 659, 784, 1047], 0.09, 0.6, 0.14));
export const tick = effect(notes([1175, 1175], 0.11, 0.12, 0.3));

const chime = effect(notes([659, 880], 0.11, 0.5, 0.13));

export function vibrate(pattern: number[]): void {
  // iPhones have no vibration for pages.
  if (prefs.vibration && wasTapped()) navigator.vibrate?.(pattern);
}

/** The player is wanted. */
export function nudge(): void {
  chime();
  vibrate([60]);
}
