import { callOf, type Call } from '../table/calls';
import { narrate } from '../table/narration';
import { chime, rattle, sound } from '../table/sound';
import { callName } from '../table/texts';
import { nameOf } from '../texts/common';
import { pick } from '../texts/define';
import { untrack } from 'svelte';
import type { Live } from './live.svelte';

const CALL_SHOWN = 1200;
const DEAL_SHOWN = 900;
const LINES_KEPT = 6;

/** Tells what happens as it happens: in large calls, in sound, and in words for screen readers. */
export class Commentary {
  call = $state.raw<Call | null>(null);
  dealing = $state(false);
  lines = $state.raw<{ number: number; text: string }[]>([]);
  #count = 0;

  constructor(live: () => Live) {
    $effect(() =>
      live().listen((news) => {
        if (news[0] === 'said' || news[0] === 'clip' || news[0] === 'dealt') return;
        sound(news);
        this.#say(narrate(news, live().room?.seats.map(nameOf) ?? []));
        const call = callOf(news);
        if (!call) return;
        this.call = call;
        setTimeout(() => this.call === call && (this.call = null), CALL_SHOWN);
      }),
    );
    $effect(() => {
      const verbs = Object.keys(live().prompt?.[1] ?? {});
      const calls = verbs.filter((verb) => verb !== 'discard' && verb !== 'take');
      untrack(() => {
        if (verbs.length) this.#say([pick(['轮到你了', 'Your turn']), ...calls.map(callName)].join(', '));
        if (calls.length) chime();
      });
    });
  }

  showDeal(): void {
    this.dealing = true;
    rattle();
    setTimeout(() => (this.dealing = false), DEAL_SHOWN);
  }

  #say(text: string): void {
    if (text) this.lines = [...this.lines, { number: this.#count++, text }].slice(-LINES_KEPT);
  }
}
