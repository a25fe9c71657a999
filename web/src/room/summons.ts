import { texts } from '../texts/define';
import type { RoomState } from './state';

export const t = texts({
  turn: ['轮到你了', 'It is your turn'],
  vote: ['有人发起了投票', 'There is a vote'],
  started: ['牌局开始了', 'The match has begun'],
  dealt: ['下一局开始了', 'The next hand has begun'],
  awaited: ['大家在等你', 'The others are waiting for you'],
});

/** Why a player should go back to the table that she left after so many deals, if she should. */
export function summonsFor(
  { room, seat, prompt }: Pick<RoomState, 'room' | 'seat' | 'prompt'>,
  dealsSeen: number,
): keyof typeof t | null {
  if (!room || seat === null) return null;
  if (room.vote?.answers[seat] === null) return 'vote';
  if (room.paused_until || room.presence[seat] === 'auto') return null;
  if (room.phase === 'playing' && prompt) return 'turn';
  if (room.phase === 'playing' && room.deals > dealsSeen) return room.hand_number === 1 ? 'started' : 'dealt';
  const others = room.seats.flatMap((each, other) => (each && !each.bot && other !== seat ? [other] : []));
  const areWaiting = others.length > 0 && others.every((other) => room.ready[other]);
  return room.phase === 'between' && !room.ready[seat] && areWaiting ? 'awaited' : null;
}
