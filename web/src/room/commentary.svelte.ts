import { untrack } from 'svelte';
import type { HandEvent } from '../protocol/types';
import { bulletinOf, type Bulletin } from '../table/bulletin';
import { callOf, type Call } from '../table/calls';
import { narrate } from '../table/narration';
import { callName } from '../table/texts';
import { pick } from '../texts/define';
import type { Live } from './live.svelte';
import { buttonsOf } from './verbs';

const CALL_SHOWN = 1200;
const BULLETIN_SHOWN = { kong: 2000, win: 2800, exchange: 4500 };
const LINES_KEPT = 6;
/** Enough for every seat's exchange, or for all the wins on one tile and their payment. */
const EVENTS_KEPT = 4;

/** Tells what happens as it happens: in large calls, in bulletins, and in words for screen readers. */
export class Commentary {
  calls = $state.raw<Call[]>([]);
  bulletin = $state.raw<Bulletin | null>(null);
  lines = $state.raw<{ number: number; text: string }[]>([]);
  #count = 0;
  #latest: HandEvent[] = [];

  constructor(live: () => Pick<Live, 'listen' | 'hand' | 'seat' | 'prompt'>, names: () => string[]) {
    $effect(() =>
      live().listen((news) => {
        if (news[0] === 'said' || news[0] === 'clip' || news[0] === 'dealt') return;
        this.#say(narrate(news, names(), live().hand));
        this.#post(news, live().seat ?? 0);
        const call = callOf(news, live().hand);
        if (!call) return;
        this.calls = [...this.calls.filter(({ seat }) => seat !== call.seat), call];
        setTimeout(() => (this.calls = this.calls.filter((each) => each !== call)), CALL_SHOWN);
      }),
    );
    $effect(() => {
      const { prompt } = live();
      const calls = buttonsOf(prompt?.[1] ?? {}).map(({ id }) => id);
      untrack(() => {
        if (prompt) this.#say([pick(['轮到你了', 'Your turn']), ...calls.map(callName)].join(', '));
      });
    });
  }

  #post(event: HandEvent, near: number): void {
    this.#latest = [...this.#latest, event].slice(-EVENTS_KEPT);
    const bulletin = bulletinOf(this.#latest, this.#latest.length - 1, near);
    if (!bulletin) return;
    this.bulletin = bulletin;
    setTimeout(() => this.bulletin === bulletin && (this.bulletin = null), BULLETIN_SHOWN[bulletin.kind]);
  }

  #say(text: string): void {
    if (text) this.lines = [...this.lines, { number: this.#count++, text }].slice(-LINES_KEPT);
  }
}
