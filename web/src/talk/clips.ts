/** Voice clips are telephone sound: 8,000 samples a second, a µ-law byte each, which every browser can play. */

export const RATE = 8000;
export const MAX_SECONDS = 15;

const MU = 255;

export function encode(samples: Float32Array, rate: number): Uint8Array<ArrayBuffer> {
  const step = rate / RATE;
  return Uint8Array.from(
    { length: Math.min(Math.floor(samples.length / step), RATE * MAX_SECONDS) },
    (_, place) => {
      const span = samples.subarray(Math.floor(place * step), Math.floor((place + 1) * step));
      const level = Math.max(-1, Math.min(1, span.reduce((sum, sample) => sum + sample, 0) / span.length));
      return Math.round(128 + (127 * Math.sign(level) * Math.log1p(MU * Math.abs(level))) / Math.log1p(MU));
    },
  );
}

/** At three times the rate, since older Safari plays nothing slower than 22,050. */
export function decode(bytes: Uint8Array): { samples: Float32Array<ArrayBuffer>; rate: number } {
  const levels = Float32Array.from(
    bytes,
    (byte) => (Math.sign(byte - 128) * ((1 + MU) ** (Math.abs(byte - 128) / 127) - 1)) / MU,
  );
  const samples = Float32Array.from({ length: 3 * levels.length }, (_, place) => {
    const [before, share] = [Math.floor(place / 3), (place % 3) / 3];
    return levels[before] * (1 - share) + (levels[before + 1] ?? 0) * share;
  });
  return { samples, rate: 3 * RATE };
}
