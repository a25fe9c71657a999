import type { HandEvent } from '../protocol/types';

export interface Call {
  /** Null for what happens to the whole table. */
  seat: number | null;
  call: string;
}

/** What would be called out at a real table. An added kong is called when it is offered. */
export function callOf(event: HandEvent): Call | null {
  switch (event[0]) {
    case 'declare':
      return { seat: event[1], call: 'ready' };
    case 'offer_kong':
      return { seat: event[1], call: 'kong' };
    case 'meld':
      return event[3].kind === 'added_kong'
        ? null
        : { seat: event[1], call: event[3].kind.replace(/.*_/, '') };
    case 'end': {
      const { winner, by } = event[1];
      return { seat: winner, call: winner === null ? 'drawn' : by === 'self_draw' ? by : 'win' };
    }
    default:
      return null;
  }
}
