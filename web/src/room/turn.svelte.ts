import { untrack } from 'svelte';
import { prefs } from '../app/prefs.svelte';
import type { Verb } from '../protocol/types';
import { withKeys, type Picked } from '../table/hand';
import { spell } from '../tiles/order';
import type { Live } from './live.svelte';
import { automaticMove } from './switches';
import { argumentFor, buttonsOf, fitTogether, impliedVerb, verbOf, type Moves } from './verbs';

/** A move that is easily regretted, held back until the player says so again. */
export interface Doubt {
  move: string;
  /** It throws a wildcard away. */
  wild: boolean;
  /** It locks the hand into this pattern, which wins only by self-draw. */
  pattern: string | null;
}

/** What asks for a move: a live room, or a coach, who has no hints and heeds no switches. */
export type Asker = Pick<Live, 'prompt' | 'hand' | 'play'> & Partial<Pick<Live, 'outlook' | 'room'>>;

/** This player's choice in the making. Whatever was open closes when its prompt does. */
export class Turn {
  raised = $state.raw<Picked[]>([]);
  /** The verb whose button has been pressed, while its tiles are being chosen. */
  pressed = $state<string | null>(null);
  doubt = $state.raw<Doubt | null>(null);
  skipClaims = $state(false);

  constructor(
    private readonly live: () => Asker,
    private readonly verbs: () => Verb[],
  ) {
    const promptId = $derived(live().prompt?.[0]);
    const picksSeveral = $derived(!this.pressed && this.#count > 1);
    $effect(() => {
      // A tile raised while waiting must not go with a single tap once the turn comes.
      void promptId;
      this.cancel();
      // Of several tiles to pick, the first choice is the server's suggestion.
      if (picksSeveral) this.raised = withKeys(spell(untrack(() => this.choices[0])));
    });
    $effect(() => {
      const move = automaticMove(this.moves, { autoWin: prefs.autoWin, skipClaims: this.skipClaims });
      const { room } = live();
      if (move && room && !room.paused_until) untrack(() => live().play(move));
    });
  }

  get moves(): Moves {
    return this.live().prompt?.[1] ?? {};
  }

  /** The verb that a choice of tiles now goes to. */
  get verb(): Verb | null {
    const id = this.pressed ?? impliedVerb(this.moves);
    return id === null ? null : verbOf(this.verbs(), id);
  }

  /** The verb that the player is being asked about. Discarding needs no question. */
  get asking(): Verb | null {
    return this.verb?.id === 'discard' ? null : this.verb;
  }

  get choices(): string[] {
    return (this.verb && this.moves[this.verb.id]) ?? [];
  }

  get buttons() {
    return this.pressed || this.doubt ? [] : buttonsOf(this.moves);
  }

  get playable(): string[] {
    return this.verb?.input === 'hand' ? this.choices.flatMap(spell) : [];
  }

  /** The question gives way to the hints for a raised tile, but not while several are being picked. */
  get showsQuestion(): boolean {
    return !!this.asking && (!this.raised.length || this.#count > 1);
  }

  /** The argument that the raised tiles make, if they make one. */
  get picked(): string | undefined {
    return this.verb?.input === 'hand' ? argumentFor(this.choices, facesOf(this.raised)) : undefined;
  }

  /** How many tiles may be raised at once. */
  get #count(): number {
    return this.verb?.input === 'hand' ? this.verb.tiles : 1;
  }

  /** A tap raises a tile. A second plays it, or lowers it if it cannot be played alone. */
  tap(tile: Picked): void {
    const others = this.raised.filter(({ key }) => key !== tile.key);
    if (others.length === this.raised.length) [this.raised, this.doubt] = [this.#with(tile), null];
    else if (this.#count === 1 && this.picked) this.choose(this.picked);
    else this.raised = others;
  }

  /** The raised tiles with one more. The earliest go down until the rest can be played together. */
  #with(tile: Picked): Picked[] {
    if (this.#count === 1) return [tile];
    const tiles = [...this.raised, tile];
    while (tiles.length && !fitTogether(this.choices, facesOf(tiles))) tiles.shift();
    return tiles.length ? tiles : this.raised;
  }

  flick(tile: Picked): void {
    if (this.verb?.input !== 'hand' || this.verb.tiles > 1) return this.tap(tile);
    [this.raised, this.doubt] = [[tile], null];
    if (this.picked) this.choose(this.picked);
  }

  /** A button was pressed: make its move if it is clear which, or else ask. */
  press(id: string): void {
    const [choices, { input }] = [this.moves[id] ?? [], verbOf(this.verbs(), id)];
    if (!choices.length) return this.live().play(id);
    this.pressed = id;
    const clear = input === 'hand' ? this.picked : choices.length === 1 && choices[0];
    if (clear) this.choose(clear);
    else this.raised = [];
  }

  choose(argument: string): void {
    const { verb } = this;
    const { hand, outlook } = this.live();
    if (!verb) return;
    const move = `${verb.id} ${argument}`;
    const wild = verb.discards && !!hand?.wild.includes(argument);
    const declares = verb.discards && verb.id !== 'discard';
    const pattern = (declares && outlook?.discards?.find(([tile]) => tile === argument)?.[3]) || null;
    if (wild || pattern) this.doubt = { move, wild, pattern };
    else this.live().play(move);
  }

  insist(): void {
    if (this.doubt) this.live().play(this.doubt.move);
  }

  cancel(): void {
    [this.raised, this.pressed, this.doubt] = [[], null, null];
  }
}

const facesOf = (tiles: Picked[]) => tiles.map(({ face }) => face ?? '');
