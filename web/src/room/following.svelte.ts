/** Keeps a seated player's socket open while she is elsewhere in the app, so that she can be called back. */

import { recall, remember } from '../app/storage';
import { Live } from './live.svelte';

/** A page that loads this soon after another closed takes over its table. Later, it might wake a sleeping one. */
const RELOAD = 30_000;

class Following {
  /** The table that she has stepped away from. */
  live = $state.raw<Live | null>(null);

  constructor() {
    addEventListener('pagehide', () => remember('following', this.live ? [this.live.code, Date.now()] : []));
  }

  resumeAfterReload(): void {
    const [code, closedAt] = recall<[string?, number?]>('following', []);
    remember('following', []);
    if (code && closedAt && Date.now() - closedAt < RELOAD && location.pathname !== `/r/${code}`)
      this.live ??= connect(code);
  }

  /** The room's socket for its own screen, which must hand it to `stepAway` when it closes. */
  enter(code: string): Live {
    const kept = this.live;
    if (kept?.code !== code || kept.ended) return connect(code);
    // The screen is being drawn, and state may not change until that is done.
    queueMicrotask(() => this.live === kept && (this.live = null));
    return kept;
  }

  stepAway(live: Live): void {
    if (live.ended || !live.hasPlace) return live.stop();
    if (this.live !== live) this.stop();
    this.live = live;
  }

  stop(): void {
    this.live?.stop();
    this.live = null;
  }
}

/** In a root of its own, since what it derives must outlast the component that asked for it. */
function connect(code: string): Live {
  let live!: Live;
  $effect.root(() => void (live = new Live(code)));
  return live;
}

export const following = new Following();
