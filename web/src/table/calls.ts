import type { HandEvent, View, WinView } from '../protocol/types';

export interface Call {
  /** Null for what happens to the whole table. */
  seat: number | null;
  call: string;
}

const winCall = ({ winner, by }: WinView): Call => ({ seat: winner, call: by === 'self_draw' ? by : 'win' });

/** A seat's place in the order of winning, in a game where play goes on after a win. */
export const placeWon = (marks: string[]) => marks.find((mark) => mark.startsWith('won '))?.slice(4);

/**
 * What would be called out at a real table. An added kong is called when it is offered.
 * With the view after the event, a win that was called in mid-hand is not called again at the end.
 */
export function callOf(event: HandEvent, view?: Pick<View, 'seats'> | null): Call | null {
  switch (event[0]) {
    case 'declare':
      return { seat: event[1], call: 'ready' };
    case 'offer_kong':
      return { seat: event[1], call: 'kong' };
    case 'meld':
      return event[3].kind === 'added_kong'
        ? null
        : { seat: event[1], call: event[3].kind.replace(/.*_/, '') };
    case 'win':
      return winCall(event[1]);
    case 'end': {
      const { wins } = event[1];
      if (view?.seats.some(({ marks }) => placeWon(marks))) return { seat: null, call: 'over' };
      return wins.length ? winCall(wins[wins.length - 1]) : { seat: null, call: 'drawn' };
    }
    default:
      return null;
  }
}
