import { api } from '../protocol/api';
import type { EventView, Today } from '../protocol/types';
import { account } from './account.svelte';

const RETRY_DELAY = 5000;
const WHILE_EVENTS_RUN = 60_000;

/** The balance, what waits to be collected, and the operator's running events. */
class TodaySummary {
  view = $state.raw<Today>();
  #timer?: ReturnType<typeof setTimeout>;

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

  /** A failure leaves what was known. */
  async refresh(): Promise<void> {
    try {
      this.#show(await api<Today>('GET', '/rewards/today'));
    } catch {
      if (this.view) return;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.refresh(), RETRY_DELAY);
    }
  }

  /** An event leaves the screen when it ends, even with no network, and soon after it is cancelled. */
  #show(view: Today): void {
    this.view = view;
    clearTimeout(this.#timer);
    if (!view.events.length) return;
    const now = Math.min(view.now + WHILE_EVENTS_RUN, ...view.events.map(({ plan }) => plan.ends_at));
    this.#timer = setTimeout(() => {
      const events = view.events.filter(({ plan }) => plan.ends_at > now);
      this.#show({ ...view, now, events, free_until: (view.free_until ?? 0) > now ? view.free_until : null });
      if (!document.hidden) this.refresh();
    }, now - view.now);
  }
}

export const today = new TodaySummary();
