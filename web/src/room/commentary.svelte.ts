import { untrack } from 'svelte';
import { callOf, type Call } from '../table/calls';
import { narrate } from '../table/narration';
import { callName } from '../table/texts';
import { nameOf } from '../texts/common';
import { pick } from '../texts/define';
import type { Live } from './live.svelte';
import { buttonsOf } from './verbs';

const CALL_SHOWN = 1200;
const LINES_KEPT = 6;

/** Tells what happens as it happens: in large calls, and in words for screen readers. */
export class Commentary {
  calls = $state.raw<Call[]>([]);
  lines = $state.raw<{ number: number; text: string }[]>([]);
  #count = 0;

  constructor(live: () => Live) {
    $effect(() =>
      live().listen((news) => {
        if (news[0] === 'said' || news[0] === 'clip' || news[0] === 'dealt') return;
        this.#say(narrate(news, live().room?.seats.map(nameOf) ?? []));
        const call = callOf(news);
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

  #say(text: string): void {
    if (text) this.lines = [...this.lines, { number: this.#count++, text }].slice(-LINES_KEPT);
  }
}
