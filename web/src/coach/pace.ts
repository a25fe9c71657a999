import type { HandEvent } from '../protocol/types';

const PAUSES: Partial<Record<HandEvent[0], number>> = {
  draw: 650,
  discard: 450,
  chose: 150,
  win: 900,
  end: 600,
};

/** The milliseconds before an event of a lesson is shown: enough for a beginner to see the one before. */
export const pauseBefore = ([kind]: HandEvent) => PAUSES[kind] ?? 0;
