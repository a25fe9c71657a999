/** Taps that the server has not confirmed. They show at once, and are sent again on a new socket. */

import type { ClientMessage, Leave, Prompt, Propose, RoomView, Say, ServerMessage } from '../protocol/types';

export interface Taps {
  /** The answer to the open prompt. */
  move: string | null;
  /** The room's count of deals when we agreed to the next hand, or to a rematch. */
  readyAfter: number | null;
  auto: boolean | null;
  proposal: Propose | null;
  vote: boolean | null;
  resume: boolean;
  leave: Leave | null;
  remarks: Say[];
}

/** The part of a room's state that settles taps. */
interface Known {
  room: RoomView | null;
  seat: number | null;
  prompt: Prompt | null;
  taps: Taps;
}

export const NO_TAPS: Taps = {
  move: null,
  readyAfter: null,
  auto: null,
  proposal: null,
  vote: null,
  resume: false,
  leave: null,
  remarks: [],
};

/** The taps with one more, if the message is of a kind that is kept until it is confirmed. */
export function withTap(taps: Taps, message: ClientMessage): Taps {
  switch (message[0]) {
    case 'move':
      return { ...taps, move: message[2] };
    case 'ready':
    case 'rematch':
      return { ...taps, readyAfter: message[1] };
    case 'auto':
      // For another seat it is not kept: by the time that we are back, so may its player be.
      return message[2] === undefined ? { ...taps, auto: message[1] } : taps;
    case 'propose':
      return { ...taps, proposal: message };
    case 'vote':
      return { ...taps, vote: message[1] };
    case 'resume':
      return { ...taps, resume: true };
    case 'leave':
      return { ...taps, leave: message };
    case 'say':
      return { ...taps, remarks: [...taps.remarks, message] };
    default:
      return taps;
  }
}

export const readyMessage = ({ phase, deals }: RoomView): ClientMessage => [
  phase === 'over' ? 'rematch' : 'ready',
  deals,
];

export function toResend({ room, prompt, taps }: Known): ClientMessage[] {
  const messages = [...taps.remarks] as ClientMessage[];
  if (taps.resume) messages.push(['resume']);
  if (taps.move && prompt) messages.push(['move', prompt[0], taps.move]);
  if (room && taps.readyAfter === room.deals) messages.push(readyMessage(room));
  if (taps.auto !== null) messages.push(['auto', taps.auto]);
  if (taps.proposal) messages.push(taps.proposal);
  if (taps.vote !== null) messages.push(['vote', taps.vote]);
  if (taps.leave) messages.push(taps.leave);
  return messages;
}

/** Drops each tap that a message shows to be done, refused or too late. */
export function stillUnconfirmed(before: Known, after: Known, message: ServerMessage): Taps {
  const { room, seat } = after;
  if (!room || seat === null) return NO_TAPS;
  const taps = { ...before.taps, ...(message[0] === 'refused' && refusedBy(message[1], before.taps)) };
  const isOver = room.phase === 'over';
  if (after.prompt !== before.prompt) taps.move = null;
  // Being ready for a next hand that never came is no consent to a rematch.
  if (isOver && before.room?.phase !== 'over') taps.readyAfter = null;
  if (isOver || taps.auto === (room.presence[seat] === 'auto')) taps.auto = null;
  if (isOver || room.vote || (taps.proposal?.[1] === 'pause' && room.paused_until)) taps.proposal = null;
  if (taps.proposal?.[1] === 'replace' && !room.absent.includes(taps.proposal[2] ?? -1)) taps.proposal = null;
  if (room.vote?.answers[seat] !== null || voteOf(room) !== voteOf(before.room)) taps.vote = null;
  if (!room.paused_until) taps.resume = false;
  if (message[0] === 'said' && message[1] === seat) taps.remarks = taps.remarks.slice(1);
  return taps;
}

const voteOf = (room: RoomView | null) => `${room?.match} ${room?.vote?.motion} ${room?.vote?.proposer}`;

/** A refusal does not name its message, but its code tells which kind that was. */
function refusedBy(code: string, taps: Taps): Partial<Taps> {
  switch (code) {
    case 'paused':
    case 'illegal_move':
      return { move: null };
    case 'no_cards':
    case 'price_changed':
    case 'already_tried':
      return { readyAfter: null };
    case 'not_now':
    case 'too_soon':
    case 'not_absent':
      return { proposal: null };
    case 'started':
      return { leave: null };
    case 'bad_text':
      return { remarks: taps.remarks.slice(1) };
    case 'too_fast':
      return taps.remarks.length ? { remarks: taps.remarks.slice(1) } : { proposal: null, auto: null };
    default:
      return {};
  }
}
