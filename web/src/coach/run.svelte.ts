import type { Line } from '../games/shape';
import { fold } from '../protocol/fold';
import type { HandEvent, PlayedLesson, Prompt, View } from '../protocol/types';
import { pauseBefore } from './pace';

/** A lesson under way. It stands in for a live room, with the moves and events that the engine gave. */
export class LessonRun {
  hand: View;
  /** The wrong moves since the last right one. */
  slips = $state(0);
  /** What follows from a move is being shown. */
  isPlaying = $state(false);
  place = $state(0);
  #answered = 0;
  #timer?: ReturnType<typeof setTimeout>;
  #listeners: ((event: HandEvent) => void)[] = [];

  constructor(
    private readonly lines: Line[],
    private readonly played: PlayedLesson,
  ) {
    this.hand = $state.raw(played.view);
    $effect(() => () => clearTimeout(this.#timer));
  }

  get seat(): number {
    return this.played.view.seat ?? 0;
  }

  /** Undefined while moves are shown, and after the last. */
  get line(): Line | undefined {
    return this.isPlaying ? undefined : this.lines[this.place];
  }

  get isOver(): boolean {
    return this.place === this.lines.length;
  }

  /** A wrong move makes a new prompt, which puts down whatever was raised or open. */
  get prompt(): Prompt | null {
    if (!this.line?.move) return null;
    return [this.place + this.slips * this.lines.length, this.played.exercises[this.#answered].moves];
  }

  goOn(): void {
    if (this.line && !this.line.move) this.place += 1;
  }

  play(move: string): void {
    if (!this.line?.move) return;
    if (move !== this.line.move) return void (this.slips += 1);
    [this.isPlaying, this.slips] = [true, 0];
    this.#show(this.played.exercises[this.#answered++].events, 0);
  }

  listen(listener: (event: HandEvent) => void): () => void {
    this.#listeners.push(listener);
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  #show([event, ...rest]: HandEvent[], pause?: number): void {
    if (!event) return void ([this.isPlaying, this.place] = [false, this.place + 1]);
    this.#timer = setTimeout(
      () => {
        this.hand = fold(this.hand, event);
        this.#listeners.forEach((listener) => listener(event));
        this.#show(rest);
      },
      pause ?? pauseBefore(event),
    );
  }
}
