import { fold } from '../protocol/fold';
import type { Playback, View } from '../protocol/types';

/** Every seat's view before any step, and after each. Jumping and stepping both only look one up. */
export function framesOf({ views, steps }: Playback): View[][] {
  const frames = [views];
  for (const [event, forOthers] of steps) {
    frames.push(
      frames[frames.length - 1].map((view) =>
        fold(view, forOthers && view.seat !== event[1] ? forOthers : event),
      ),
    );
  }
  return frames;
}

/** One seat's view, with each other seat as its own player sees it. */
export function withAllOpen(frame: View[], seat: number): View {
  return { ...frame[seat], seats: frame.map((view, other) => view.seats[other]) };
}
