import { expect, test } from 'vitest';
import { argumentFor, buttonsOf, impliedVerb, verbOf, type Moves } from './verbs';

const slots = (moves: Moves) => Object.fromEntries(buttonsOf(moves).map(({ id, slot }) => [id, slot]));

test('a button has the same slot whatever else is offered, with pass and win at opposite ends', () => {
  expect(slots({ pass: [], win: [], pung: [], chow: ['123m'], kong: ['1m'] })).toEqual({
    win: 4,
    kong: 3,
    pung: 2,
    chow: 1,
    pass: 0,
  });
  expect(slots({ win: [], pass: [] })).toEqual({ win: 4, pass: 0 });
  expect(slots({ discard: ['1m'], kong: ['1m'] })).toEqual({ kong: 3 });
});

test('a verb that nobody has heard of gets a free slot and a chooser', () => {
  expect(slots({ shout: [], ready: ['1m'], discard: ['1m'] })).toEqual({ shout: 2, ready: 1 });
  expect(verbOf([], 'shout').input).toBe('chooser');
});

test('the only thing to do needs no button, unless it is a win', () => {
  expect([{ take: ['1m', '2m'] }, { discard: ['1m'], win: [] }, { win: [] }].map(impliedVerb)).toEqual([
    'take',
    'discard',
    null,
  ]);
});

test('tiles picked in any order find their argument', () => {
  expect(argumentFor(['113m', '133m'], ['3m', '1m', '3m'])).toBe('133m');
  expect(argumentFor(['113m'], ['1m', '3m'])).toBeUndefined();
});
