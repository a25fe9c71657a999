import { today } from '../app/today.svelte';
import { api } from '../protocol/api';
import type { Game, Settings } from '../protocol/types';

/** What matches cost, as the screen shows it. A request names this price, and is never charged more. */
class Prices {
  #games = $state.raw<Game[]>([]);

  /** Outside an event of free rooms. Undefined until the server has said. */
  usual({ rules, length }: Settings): number | undefined {
    const lengths = this.#games.find(({ id }) => id === rules)?.lengths;
    return lengths?.find(({ id }) => id === length)?.cards;
  }

  /** Where no price is on screen, none may be charged. */
  shown(settings: Settings): number {
    return today.view?.free_until ? 0 : (this.usual(settings) ?? 0);
  }

  /** From games that are at hand already, so that a form shows its price at once. */
  assume(games: Game[]): void {
    if (!this.#games.length) this.#games = games;
  }

  async refresh(): Promise<void> {
    const games = api<Game[]>('GET', '/games').catch(() => this.#games);
    [this.#games] = await Promise.all([games, today.refresh()]);
  }
}

export const prices = new Prices();
