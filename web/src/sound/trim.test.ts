import { expect, test } from 'vitest';
import { trimToWord } from './trim';

const RATE = 8000;

/** Two seconds of faint hum, with a note in each of these spans. */
const recording = (...spans) =>
  Float32Array.from({ length: 2 * RATE }, (_, place) => {
    const [, , loudness = 0.001] =
      spans.find(([from, to]) => from * RATE <= place && place < to * RATE) ?? [];
    return loudness * Math.sin(place / 3);
  });

test('a word is cut out with the pause between its syllables, and without the knock of the tap', () => {
  const word = trimToWord(recording([0, 0.02, 0.3], [0.7, 0.9, 0.1], [1.1, 1.4, 0.1]), RATE);
  expect(word.length / RATE).toBeCloseTo(0.7 + 2 * 0.08, 1);
});

test('a whisper and a shout come out equally loud', () => {
  const [soft, loud] = [0.03, 0.9].map((loudness) =>
    Math.max(...trimToWord(recording([0.5, 1, loudness]), RATE)),
  );
  expect(soft).toBeCloseTo(loud, 2);
});

test('silence is no word', () => {
  expect(trimToWord(recording(), RATE)).toBeNull();
  expect(trimToWord(new Float32Array(), RATE)).toBeNull();
});
