import { expect, test, vi } from 'vitest';
import { announcementOf } from './announcements';

vi.mock('../app/prefs.svelte', () => ({ prefs: { language: 'en' } }));

const [ann, bo, bot] = [{ name: 'Ann' }, { name: 'Bo' }, { name: '', avatar: 0, bot: 'steady' }];
const room = { phase: 'playing', match: 'm', seats: [ann, bo], successors: [null, null], vote: null };
const voting = (motion) => ({ ...room, vote: { motion } });

test.each([
  [voting('pause'), room, 'The vote to pause did not pass.'],
  [voting('pause'), { ...room, paused_until: 5 }, null],
  [voting('dissolve'), { ...room, phase: 'over' }, null],
  [voting('replace'), room, 'The vote to replace a player did not pass.'],
  [voting('replace'), { ...room, seats: [ann, bot] }, 'Bo has left. A bot holds the seat.'],
  [room, { ...room, successors: [null, { name: 'Cai' }] }, 'Cai plays from the next hand.'],
])('a change of the room is announced for what it is (%#)', (was, now, words) => {
  expect(announcementOf(was, now)).toBe(words);
});
