const FRAME = 0.02;
/** A longer quiet than this parts the word from a cough or a knock. */
const PAUSE = 0.4;
const MARGIN = 0.08;
const QUIETEST = 0.005;
const LOUDNESS = 0.25;

/** The word in a recording, about as loud as the shipped ones. Null if nothing was said. */
export function trimToWord(samples: Float32Array, rate: number): Float32Array | null {
  const size = Math.round(FRAME * rate);
  const levels = Array.from({ length: Math.floor(samples.length / size) }, (_, frame) =>
    Math.sqrt(samples.subarray(frame * size, (frame + 1) * size).reduce((sum, x) => sum + x * x, 0) / size),
  );
  const loudest = Math.max(0, ...levels);
  if (loudest < QUIETEST) return null;
  const stretches: { first: number; last: number; weight: number }[] = [];
  levels.forEach((level, frame) => {
    if (level < loudest / 12) return;
    const latest = stretches[stretches.length - 1];
    if (latest && (frame - latest.last) * FRAME <= PAUSE) {
      latest.last = frame;
      latest.weight += level;
    } else stretches.push({ first: frame, last: frame, weight: level });
  });
  const [{ first, last }] = stretches.sort((one, other) => other.weight - one.weight);
  const margin = Math.round(MARGIN * rate);
  const word = samples.subarray(Math.max(0, first * size - margin), (last + 1) * size + margin);
  const gain = LOUDNESS / Math.max(...levels.slice(first, last + 1));
  return word.map(
    (x, place) => Math.tanh(x * gain) * Math.min(1, Math.min(place, word.length - place) / size),
  );
}
