import { expect, test, vi } from 'vitest';
import { summonsFor } from './summons';

vi.mock('../app/prefs.svelte', () => ({ prefs: {} }));

const room = {
  phase: 'playing',
  deals: 3,
  hand_number: 3,
  seats: [{ bot: null }, { bot: null }, { bot: 'steady' }],
  ready: [false, false, true],
  presence: ['online', 'online', 'online'],
  vote: null,
};
const prompt = [1, { discard: ['1m'] }];

test.each([
  [{}, null, null],
  [{}, prompt, 'turn'],
  [{ paused_until: 9 }, prompt, null],
  [{ presence: ['auto'] }, prompt, null],
  [{ deals: 4 }, null, 'dealt'],
  [{ deals: 4, hand_number: 1 }, null, 'started'],
  [{ vote: { answers: [null, true] } }, prompt, 'vote'],
  [{ vote: { answers: [false, true] } }, null, null],
  [{ phase: 'between' }, null, null],
  [{ phase: 'between', ready: [false, true, true] }, null, 'awaited'],
])('a room with %j and the prompt %j calls its player back for: %s', (changes, prompt, why) => {
  expect(summonsFor({ room: { ...room, ...changes }, seat: 0, prompt }, 3)).toBe(why);
});
