import type { EventPlan, Prize, TaskTerms } from '../protocol/types';
import { timeAt, wallClock } from './zoned';

const WEEK = 7 * 86_400_000;

/** An event as its form holds it: the terms of every kind, so that changing the kind loses nothing. */
export type Draft = Omit<EventPlan, 'race' | 'task' | 'starts_at' | 'ends_at'> &
  TaskTerms & { starts: string; ends: string; prizes: Prize[] };

export function newPlan(now: number): EventPlan {
  const words = { title: '', text: '', title_en: '', text_en: '' };
  return { kind: 'announcement', ...words, starts_at: now, ends_at: now + WEEK, race: null, task: null };
}

export function draftOf(plan: EventPlan, zone: string, withCards: boolean): Draft {
  const { race, task, starts_at, ends_at, ...words } = JSON.parse(JSON.stringify(plan)) as EventPlan;
  const prize = (cards: number) => ({ cards: withCards ? cards : 0, looks: [] });
  return {
    ...words,
    ...(task ?? {
      measure: 'hands',
      goal: 8,
      prize: prize(5),
      with_friends: false,
      game: race?.game ?? null,
    }),
    starts: wallClock(starts_at, zone),
    ends: wallClock(ends_at, zone),
    prizes: race?.prizes ?? [30, 20, 10].map(prize),
  };
}

export function planOf(draft: Draft, earlier: EventPlan, zone: string): EventPlan {
  const { starts, ends, prizes, game, measure, goal, prize, with_friends, ...words } = draft;
  // A time that was left alone keeps its seconds, which the form does not show.
  const time = (wall: string, was: number) => (wall === wallClock(was, zone) ? was : timeAt(wall, zone));
  return {
    ...words,
    starts_at: time(starts, earlier.starts_at),
    ends_at: time(ends, earlier.ends_at),
    race: draft.kind === 'race' ? { prizes, game } : null,
    task: draft.kind === 'task' ? { measure, goal, prize, game, with_friends } : null,
  };
}
