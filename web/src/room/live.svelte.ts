import { account } from '../app/account.svelte';
import { prefs } from '../app/prefs.svelte';
import { tell } from '../app/toast.svelte';
import { noteServerBuild } from '../app/upgrade';
import { Witness } from '../fair/witness';
import { fold } from '../protocol/fold';
import { Link } from '../protocol/link';
import type {
  Advised,
  ClientMessage,
  HandEvent,
  Outlook,
  Prompt,
  RoomView,
  Said,
  ServerMessage,
  Snapshot,
  View,
} from '../protocol/types';
import { refusalText } from '../texts/refusals';

const SETTLING = 700;

/** What happens while we watch, as against what a snapshot says had happened. */
export type News = HandEvent | Said | ['dealt'] | ['clip', seat: number, sound: Uint8Array];

/** One room as this device knows it. */
export class Live {
  room = $state.raw<RoomView | null>(null);
  seat = $state<number | null>(null);
  connected = $state(false);
  /** Why the server last turned us away for now. It stands until the table is back. */
  hitch = $state('');
  /** The server has refused our word for a rematch, for want of cards. */
  lacksCards = $state(false);
  ended = $state<string | null>(null);
  /** When the clock that we may see runs out, on this device's clock. */
  deadline = $state<number | null>(null);
  outlook = $state.raw<Outlook | null>(null);
  readonly witness: Witness;

  #hand = $state.raw<View | null>(null);
  #prompt = $state.raw<Prompt | null>(null);
  /** Taps that the server has not confirmed. They show at once, and are sent again on a new socket. */
  #move = $state<string | null>(null);
  #readyAfter = $state(-1);
  #auto = $state<boolean | null>(null);
  #advice = $state.raw<Advised | null>(null);
  #serverAhead = 0;
  #settling?: ReturnType<typeof setTimeout>;
  #listeners: ((news: News) => void)[] = [];
  #link: Link;

  constructor(code: string) {
    this.witness = new Witness((message) => this.send(message));
    this.#link = new Link(code, {
      message: (message) => this.#receive(message),
      clip: (bytes) => this.#announce(['clip', bytes[0], bytes.subarray(1)]),
      lost: (reason) => {
        this.connected = false;
        clearTimeout(this.#settling);
        if (this.hitch !== 'not_saved') this.hitch = reason;
        if (reason === 'not_saved') this.deadline = null;
      },
      ended: (reason) => {
        this.ended = reason;
        account.refresh();
      },
    });
  }

  readonly hand = $derived.by(() => {
    const [verb, tile] = this.#move?.split(' ') ?? [];
    if (!this.#hand || this.seat === null || (verb !== 'discard' && verb !== 'ready')) return this.#hand;
    return fold(this.#hand, verb === 'ready' ? ['declare', this.seat, tile] : ['discard', this.seat, tile]);
  });

  get prompt(): Prompt | null {
    return this.#move ? null : this.#prompt;
  }

  get advice(): Advised | null {
    return this.#advice?.[1] === this.prompt?.[0] ? this.#advice : null;
  }

  get isReady(): boolean {
    return (
      !!this.room &&
      this.seat !== null &&
      (this.room.ready[this.seat] || this.#readyAfter === this.room.deals)
    );
  }

  get isAuto(): boolean {
    return this.#auto ?? (this.seat !== null && this.room?.presence[this.seat] === 'auto');
  }

  localTime(serverTime: number): number {
    return serverTime - this.#serverAhead;
  }

  send(message: ClientMessage): void {
    this.#link.send(message);
  }

  play(move: string): void {
    if (!this.prompt) return;
    this.send(['move', this.prompt[0], move]);
    this.#move = move;
  }

  /** Asks for advice, or puts it away. */
  toggleAdvice(): void {
    if (this.advice) this.#advice = null;
    else if (this.prompt) this.send(['advise', this.prompt[0], prefs.language]);
  }

  setReady(): void {
    this.#readyAfter = this.room?.deals ?? -1;
    this.#sendReady();
  }

  setAuto(on: boolean): void {
    this.#auto = on;
    this.send(['auto', on]);
  }

  /** Returns the way to stop listening. */
  listen(listener: (news: News) => void): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  stop(): void {
    this.#link.stop();
  }

  #receive(message: ServerMessage): void {
    switch (message[0]) {
      case 'state':
        return this.#restore(message[1]);
      case 'room':
        return this.#setRoom({ ...this.room, ...message[1] } as RoomView);
      case 'hand':
        [, this.#hand, this.seat] = message;
        this.#setPrompt(null, null);
        if (!this.#hand) return;
        this.witness.sawDeal(this.#hand);
        return this.#announce(['dealt']);
      case 'play':
        this.#setPrompt(message[3] ?? null, message[2] ?? null);
        return message[1].forEach((event) => this.#happen(event));
      case 'hints':
        this.outlook = message[1];
        return;
      case 'advice':
        this.#advice = message;
        return;
      case 'said':
        return this.#announce(message);
      case 'refused':
        return this.#refused(message[1]);
    }
  }

  #refused(code: string): void {
    if (code === 'paused' || code === 'illegal_move') this.#move = null;
    if (code === 'no_cards') [this.#readyAfter, this.lacksCards] = [-1, true];
    else if (code !== 'lapsed') tell(refusalText(code));
  }

  #restore({ build, now, room, seat, hand, clock, prompt }: Snapshot): void {
    noteServerBuild(build);
    this.connected = true;
    // A server that can read but not write greets us, and fails again at the tap that we resend.
    this.#settling = setTimeout(() => (this.hitch = ''), SETTLING);
    this.#serverAhead = now - Date.now();
    [this.seat, this.#hand, this.outlook] = [seat, hand, null];
    this.witness.reconnected();
    this.#setPrompt(prompt, clock);
    this.#setRoom(room);
    if (this.#move && prompt) this.send(['move', prompt[0], this.#move]);
    if (this.#readyAfter === room.deals) this.#sendReady();
    if (this.#auto !== null) this.send(['auto', this.#auto]);
  }

  #sendReady(): void {
    this.send([this.room?.phase === 'over' ? 'rematch' : 'ready', this.#readyAfter]);
  }

  #setRoom(room: RoomView): void {
    const was = this.room;
    this.room = room;
    if (this.seat === null) return;
    const isOver = room.phase === 'over';
    if (isOver || this.#auto === (room.presence[this.seat] === 'auto')) this.#auto = null;
    // Being ready for a next hand that never came is no consent to a rematch.
    if (isOver && was?.phase !== 'over') this.#readyAfter = -1;
    this.witness.sawRoom(room);
    // Started from here, so that our value for the shuffle is in first.
    if (room.settings.practice && room.phase === 'waiting' && !room.commitments && !was?.commitments)
      this.send(['start', prefs.bots]);
  }

  #setPrompt(prompt: Prompt | null, clock: number | null): void {
    if (prompt?.[0] !== this.#prompt?.[0]) {
      this.#move = null;
      this.#prompt = prompt;
    }
    this.deadline = clock === null ? null : Date.now() + clock;
  }

  #happen(event: HandEvent): void {
    if (!this.#hand) return;
    const before = this.#hand;
    this.#hand = fold(before, event);
    this.witness.sawEvent(event, before);
    this.#announce(event);
  }

  #announce(news: News): void {
    for (const listener of this.#listeners) listener(news);
  }
}
