/** Every lesson's words, against its stage as the server's engine plays it. */

import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { pauseBefore } from '../coach/pace';
import { fold } from '../protocol/fold';
import { netOf } from '../table/bill';
import { spell } from '../tiles/order';

const PLAY_LESSONS = `
import msgspec
from paiyou.coach.lessons import play_lesson, stages_of
from paiyou.games import GAMES
played = {game: {id: play_lesson(game, stage) for id, stage in stages_of(game).items()} for game in GAMES}
print(msgspec.json.encode(played).decode())`;
const stages = JSON.parse(execFileSync('python', ['-c', PLAY_LESSONS], { cwd: '..' }).toString());
const files = import.meta.glob(['./*/lessons.ts', '!./parts/*'], { eager: true, import: 'default' });

/** A slow reader's seconds for a Chinese character, and for finding what to tap. */
const [READING, TAPPING] = [0.3, 2.5];
/** What fits the dock of the smallest phone, in Chinese and in English. */
const LONGEST = [34, 100];

const pointsIn = (words) => [...words.matchAll(/(\d+) ?(?:分|point)/g)].map(([, points]) => +points);

/** Each line, with the view in which it is said. */
function withViews(lines, { view, exercises }) {
  const left = [...exercises];
  return lines.map((line) => {
    const said = { ...line, view };
    if (line.move) view = left.shift().events.reduce(fold, view);
    return said;
  });
}

describe.each(Object.keys(stages))('%s', (game) => {
  const lessons = files[`./${game}/lessons.ts`];

  test('has words for each of its stages, and says what some of them pay', () => {
    expect(Object.keys(lessons)).toEqual(Object.keys(stages[game]));
    expect(
      Object.values(lessons).filter(({ lines }) => lines.some(({ nets }) => nets)).length,
    ).toBeGreaterThan(1);
  });

  describe.each(Object.entries(lessons))('%s', (id, { lines }) => {
    const played = stages[game][id];

    test('asks for the script’s moves, and lights only tiles in the hand', () => {
      expect(lines.flatMap(({ move }) => move ?? [])).toEqual(played.exercises.map(({ answer }) => answer));
      for (const { lit = '', view, words } of withViews(lines, played)) {
        const copies = (tiles, kind) => tiles.filter((tile) => tile === kind).length;
        const lacking = spell(lit).filter((kind) => copies(spell(lit), kind) > copies(view.tiles, kind));
        expect(lacking, words[1]).toEqual([]);
      }
    });

    test('gives the points that the engine pays', () => {
      for (const { words, hint = [], nets, view } of withViews(lines, played)) {
        const given = pointsIn(words[0]);
        expect(pointsIn(words[1]), words[1]).toEqual(given);
        expect(hint.flatMap(pointsIn)).toEqual([]);
        expect(!!nets, words[1]).toBe(given.length > 0);
        if (!nets) continue;
        expect(
          view.seats.map((_, seat) => netOf(view.payments, seat)),
          words[1],
        ).toEqual(nets);
        const paid = [...nets.map(Math.abs), ...view.payments.flatMap(({ points, base }) => [points, base])];
        expect(paid, words[1]).toEqual(expect.arrayContaining(given));
      }
    });

    test('is short enough to read, and takes a slow reader under two minutes', () => {
      for (const pair of lines.flatMap(({ words, hint }) => (hint ? [words, hint] : [words])))
        pair.forEach((words, language) => expect(words.length, words).toBeLessThanOrEqual(LONGEST[language]));
      const reading = lines.map(({ words }) => words[0].length * READING + TAPPING);
      const watching = played.exercises.flatMap(({ events }) =>
        events.map((event) => pauseBefore(event) / 1000),
      );
      expect([...reading, ...watching].reduce((sum, seconds) => sum + seconds)).toBeLessThan(120);
    });
  });
});
