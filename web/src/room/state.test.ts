import { expect, test } from 'vitest';
import { NO_ROOM, reduce, shownHand } from './state';
import { toResend, withTap } from './unconfirmed';

const place = (held) => ({ held, melds: [], discards: [], declared_at: null });
const hand = { seat: 0, tiles: ['1m', '2m'], drawn: '2m', seats: [place(2), place(1)], turn: 0 };
const room = { phase: 'playing', match: 'm', deals: 1, presence: ['online', 'online'], vote: null };
const prompt = [7, { discard: ['1m', '2m'] }];
const vote = { motion: 'dissolve', proposer: 1, answers: [null, true] };

const greeting = (changes = {}, rest = {}) => [
  'state',
  { now: 5000, room: { ...room, ...changes }, seat: 0, hand, clock: 300, prompt: [...prompt], ...rest },
];

function frozen(value) {
  if (value && typeof value === 'object') Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Each step is a message from the server, or `{ tap }`. Every state is frozen, so that a change to one throws. */
const after = (...steps) =>
  steps.reduce(
    (state, step) =>
      frozen(step.tap ? { ...state, taps: withTap(state.taps, step.tap) } : reduce(state, step, 1000)),
    NO_ROOM,
  );

test('a greeting puts the clocks in this device’s time', () => {
  expect(after(greeting())).toMatchObject({ deadline: 1300, serverAhead: 4000, prompt });
});

test('events move tiles, and a play with no prompt closes the last one', () => {
  const state = after(greeting(), ['play', [['discard', 0, '1m']]]);
  expect(state).toMatchObject({ prompt: null, deadline: null, hand: { tiles: ['2m'], turn: null } });
});

test('a prompt that is told again is the same prompt', () => {
  const state = after(greeting());
  expect(reduce(state, greeting(), 2000).prompt).toBe(state.prompt);
});

test('an unknown message changes nothing', () => {
  expect(after(greeting(), ['fireworks', 3])).toEqual(after(greeting()));
});

test.each([[['horses', ['1m']]], [['void', 1, 'm']], [['gong']]])(
  'the unknown event %j is passed over',
  (event) => {
    const discard = ['discard', 0, '1m'];
    expect(after(greeting(), ['play', [event, discard]])).toEqual(after(greeting(), ['play', [discard]]));
  },
);

test('a discard shows at once, and a move with an unknown verb moves no tile', () => {
  expect(shownHand(hand, 'discard 1m').seats[0].discards).toEqual(['1m']);
  expect(shownHand(hand, 'swap 12m')).toBe(hand);
});

test.each([
  [['move', 7, 'discard 1m'], {}, ['play', [['discard', 0, '1m']]]],
  [['move', 7, 'discard 1m'], {}, ['refused', 'paused', '']],
  [['ready', 1], { phase: 'between' }, ['room', { deals: 2 }]],
  [['ready', 1], { phase: 'between' }, ['room', { phase: 'over' }]],
  [['rematch', 1], { phase: 'over' }, ['refused', 'no_cards', '']],
  [['auto', true], {}, ['room', { presence: ['auto', 'online'] }]],
  [['say', 'text', '快点'], {}, ['said', 0, 'text', '快点']],
  [['say', 'text', '快点'], {}, ['refused', 'too_fast', '']],
  [['propose', 'dissolve'], {}, ['room', { vote }]],
  [['propose', 'pause'], {}, ['room', { paused_until: 9 }]],
  [['propose', 'pause'], {}, ['refused', 'too_soon', '']],
  [['vote', false], { vote }, ['room', { vote: { ...vote, answers: [false, true] } }]],
  [['vote', true], { vote }, greeting({ vote: { ...vote, motion: 'pause' } })],
  [['vote', true], { vote }, greeting()],
  [['resume'], { paused_until: 9 }, ['room', { paused_until: null }]],
  [['leave'], { phase: 'waiting' }, ['refused', 'started', '']],
])('%j in %j is sent again on a new socket, until %j', (tap, changes, answer) => {
  const cut = [greeting(changes), { tap }, greeting(changes)];
  expect(toResend(after(...cut))).toEqual([tap]);
  expect(toResend(after(...cut, answer))).toEqual([]);
});

test('another player’s remark does not confirm ours', () => {
  const tap = ['say', 'phrase', 'hello'];
  expect(toResend(after(greeting(), { tap }, ['said', 1, 'phrase', 'hello']))).toEqual([tap]);
});
