import { untrack } from 'svelte';
import { prefs } from '../app/prefs.svelte';
import type { Box } from '../table/layout';
import type { Raised } from '../table/OwnTiles.svelte';
import type { Live } from './live.svelte';
import { automaticMove } from './switches';

/** This player's choice in the making. Whatever was open closes when its prompt does. */
export class Turn {
  raised = $state.raw<Raised | null>(null);
  /** The verb whose tiles are being chosen among. */
  choosing = $state<string | null>(null);
  skipClaims = $state(false);
  thrownFrom = $state.raw<Box>();

  constructor(private readonly live: () => Live) {
    $effect(() => {
      const prompt = live().prompt;
      this.choosing = null;
      // A tile raised while waiting must not go with a single tap once the turn comes.
      if (prompt || untrack(() => this.thrownFrom)) this.raised = null;
      if (prompt) this.thrownFrom = undefined;
    });
    $effect(() => {
      const move = automaticMove(this.moves, { autoWin: prefs.autoWin, skipClaims: this.skipClaims });
      if (move && !live().room?.paused_until) untrack(() => live().play(move));
    });
  }

  get moves(): Record<string, string[] | undefined> {
    return this.live().prompt?.[1] ?? {};
  }

  get isUndeclared(): boolean {
    const { hand, seat } = this.live();
    return seat !== null && hand?.seats[seat].declared_at === null;
  }

  get playable(): string[] | null {
    return (this.choosing === 'ready' ? this.moves.ready : this.moves.discard) ?? null;
  }

  playTile({ tile, spot }: Raised): void {
    this.thrownFrom = spot;
    this.play(this.choosing === 'ready' ? 'ready' : 'discard', tile);
  }

  /** A button was pressed: make its move if there is but one, or else ask which. */
  press(verb: string): void {
    const tiles = this.moves[verb] ?? [];
    if (verb === 'ready' && this.raised && tiles.includes(this.raised.tile)) {
      this.choosing = verb;
      this.playTile(this.raised);
    } else if (verb === 'ready' || tiles.length > 1) {
      this.choosing = verb;
      this.raised = null;
    } else {
      this.play(verb, tiles[0]);
    }
  }

  play(verb: string, tiles?: string): void {
    this.live().play(tiles ? `${verb} ${tiles}` : verb);
  }
}
