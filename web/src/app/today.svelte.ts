import { api } from '../protocol/api';
import type { EventView, Today } from '../protocol/types';
import { account } from './account.svelte';

/** The balance, what waits to be collected, and the operator's running events. */
class Summary {
  view = $state.raw<Today>();

  /** Null without an account, and where the operator has turned cards off. */
  get cards(): number | null {
    return account.me ? (this.view?.cards ?? account.me.cards) : null;
  }

  get hasDue(): boolean {
    const { view } = this;
    return !!account.me && !!view && (!view.checked_in || view.rewards_due + view.events_due > 0);
  }

  /** Those of some events that mean anything to this player. */
  relevant(events: EventView[] = []): EventView[] {
    return events.filter(({ plan }) => plan.kind !== 'free_rooms' || this.cards !== null);
  }

  async refresh(): Promise<void> {
    this.view = await api<Today>('GET', '/rewards/today').catch(() => this.view);
  }
}

export const today = new Summary();
