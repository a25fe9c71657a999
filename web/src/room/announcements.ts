/** What the table is told when its room changes in a way that is easy to miss. */

import type { RoomView, VoteView } from '../protocol/types';
import { nameOf } from '../texts/common';
import { texts } from '../texts/define';

const t = texts({
  seatsChanged: [(n: number) => `这桌改成 ${n} 人打了。`, (n: number) => `This table now seats ${n}.`],
  pause: ['申请暂停没通过，接着打。', 'The vote to pause did not pass.'],
  dissolve: ['申请解散没通过，接着打。', 'The vote to end the match did not pass.'],
  replace: ['申请换人没通过，不换了。', 'The vote to replace a player did not pass.'],
  left: [
    (name: string) => `${name}下桌了，电脑先替着。`,
    (name: string) => `${name} has left. A bot holds the seat.`,
  ],
  coming: [(name: string) => `${name}下一局上桌。`, (name: string) => `${name} plays from the next hand.`],
});

export const isInMatch = ({ phase }: Pick<RoomView, 'phase'>) => phase === 'playing' || phase === 'between';

export function announcementOf(was: RoomView, room: RoomView): string | null {
  if (was.seats.length !== room.seats.length) return t.seatsChanged(room.seats.length);
  if (!isInMatch(was) || !isInMatch(room) || was.match !== room.match) return null;
  const left = was.seats.find((each, seat) => !each?.bot && room.seats[seat]?.bot);
  if (left) return t.left(nameOf(left));
  if (was.vote && !room.vote && !hasPassed(was.vote, room)) return t[was.vote.motion];
  const coming = room.successors.find((each, seat) => each && !was.successors[seat]);
  return coming ? t.coming(nameOf(coming)) : null;
}

/** For a match that goes on with the same people. */
const hasPassed = ({ motion }: VoteView, room: RoomView) => motion === 'pause' && !!room.paused_until;
