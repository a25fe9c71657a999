import { untrack } from 'svelte';
import { account } from '../app/account.svelte';
import { prefs } from '../app/prefs.svelte';
import { tell } from '../app/toast.svelte';
import { noteServerBuild } from '../app/upgrade';
import { prices } from '../cards/price.svelte';
import { Witness } from '../fair/witness';
import { Link } from '../protocol/link';
import type { ClientMessage, HandEvent, RoomView, Said, ServerMessage } from '../protocol/types';
import { followRenames } from '../talk/mutes.svelte';
import { common } from '../texts/common';
import { texts } from '../texts/define';
import { refusalText } from '../texts/refusals';
import { announcementOf } from './announcements';
import { NO_ROOM, reduce, shownHand, type RoomState } from './state';
import { readyMessage, toResend, withTap } from './unconfirmed';

const SETTLING = 700;

const t = texts({
  voteMissed: [
    '网络断开时投票结束了，你的选择可能没算上。',
    'The vote ended while you were offline, perhaps without yours.',
  ],
});

/** What happens while we watch, as against what a snapshot says had happened. */
export type News = HandEvent | Said | ['dealt'] | ['clip', seat: number, sound: Uint8Array];

/** One room's socket and state, for components to read. `state.ts` says what each message means. */
export class Live {
  connected = $state(false);
  /** Why the server last turned us away for now. It stands until the table is back. */
  hitch = $state('');
  /** The server has refused our word for a rematch, for want of cards. */
  lacksCards = $state(false);
  ended = $state<string | null>(null);
  readonly witness = new Witness((message) => this.send(message));

  #state = $state.raw(NO_ROOM);
  #settling?: ReturnType<typeof setTimeout>;
  #listeners: ((news: News) => void)[] = [];
  #link: Link;

  // Each is derived apart, so that a message wakes only the readers of what it changed.
  readonly room = $derived(this.#state.room);
  readonly seat = $derived(this.#state.seat);
  readonly nextSeat = $derived(this.#state.nextSeat);
  /** As against a watcher. */
  readonly hasPlace = $derived(this.seat !== null || this.nextSeat !== null);
  readonly deadline = $derived(this.#state.deadline);
  readonly outlook = $derived(this.#state.outlook);
  readonly taps = $derived(this.#state.taps);
  readonly #move = $derived(this.taps.move);
  readonly #confirmedHand = $derived(this.#state.hand);
  readonly #serverAhead = $derived(this.#state.serverAhead);
  readonly hand = $derived(shownHand(this.#confirmedHand, this.#move));
  readonly prompt = $derived(this.#move ? null : this.#state.prompt);
  readonly advice = $derived(this.#state.advice?.[1] === this.prompt?.[0] ? this.#state.advice : null);
  readonly isReady = $derived.by(() => {
    const { room, seat } = this;
    return !!room && seat !== null && (room.ready[seat] || this.taps.readyAfter === room.deals);
  });
  readonly isAuto = $derived(
    this.taps.auto ?? (this.seat !== null && this.room?.presence[this.seat] === 'auto'),
  );

  constructor(readonly code: string) {
    this.#link = new Link(`/rooms/${code}`, {
      message: (message) => this.#receive(message),
      clip: (bytes) => this.#announce(['clip', bytes[0], bytes.subarray(1)]),
      lost: (reason) => {
        this.connected = false;
        clearTimeout(this.#settling);
        if (this.hitch !== 'not_saved') this.hitch = reason;
        if (reason === 'not_saved') this.#change({ deadline: null });
      },
      ended: (reason) => {
        this.ended = reason;
        account.refresh();
      },
    });
  }

  localTime(serverTime: number): number {
    return serverTime - this.#serverAhead;
  }

  /** Moves, votes, remarks and the like outlast a cut in the network: see `unconfirmed.ts`. */
  send(message: ClientMessage): void {
    // An effect that sends must not run again at every change of the state.
    untrack(() => {
      this.#change({ taps: withTap(this.#state.taps, message) });
      if (this.connected) this.#link.send(this.#withPrice(message));
      else if (['say', 'propose', 'vote', 'resume', 'leave'].includes(message[0])) tell(common.queued);
    });
  }

  play(move: string): void {
    if (this.prompt) this.send(['move', this.prompt[0], move]);
  }

  /** Asks for advice, or puts it away. */
  toggleAdvice(): void {
    if (this.advice) this.#change({ advice: null });
    else if (this.prompt) this.send(['advise', this.prompt[0], prefs.language]);
  }

  setReady(): void {
    if (this.room) this.send(readyMessage(this.room));
  }

  setAuto(on: boolean): void {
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

  /** A message that may pay for a match names the price on screen. */
  #withPrice(message: ClientMessage): ClientMessage {
    if (!this.room || this.room.payer === null) return message;
    const price = prices.shown(this.room.settings);
    if (message[0] === 'start') return ['start', message[1] ?? prefs.bots, message[2] ?? true, price];
    return message[0] === 'rematch' ? ['rematch', message[1], price] : message;
  }

  #change(changes: Partial<RoomState>): void {
    this.#state = { ...this.#state, ...changes };
  }

  #receive(message: ServerMessage): void {
    const before = this.#state;
    const { room, hand } = (this.#state = reduce(before, message, Date.now()));
    switch (message[0]) {
      case 'state':
        this.#greeted(message[1].build);
        this.#roomChanged(message[1].room, before.room);
        if (before.taps.vote !== null && !room?.vote) tell(t.voteMissed);
        return;
      case 'room':
        if (room) this.#roomChanged(room, before.room);
        return;
      case 'hand':
        if (!hand) return;
        this.witness.sawDeal(hand);
        return this.#announce(['dealt']);
      case 'play':
        if (!before.hand) return;
        this.witness.sawEvents(message[1], before.hand);
        return message[1].forEach((event) => this.#announce(event));
      case 'said':
        return this.#announce(message);
      case 'refused':
        if (message[1] === 'price_changed') prices.refresh();
        if (message[1] === 'no_cards') this.lacksCards = true;
        else if (message[1] !== 'lapsed') tell(refusalText(message[1]));
    }
  }

  #greeted(build: string): void {
    noteServerBuild(build);
    this.connected = true;
    // A server that can read but not write greets us, and fails again at the tap that we resend.
    this.#settling = setTimeout(() => (this.hitch = ''), SETTLING);
    this.witness.reconnected();
    for (const message of toResend(this.#state)) this.#link.send(this.#withPrice(message));
  }

  #roomChanged(room: RoomView, was: RoomView | null): void {
    if (!this.hasPlace) return;
    this.witness.sawRoom(room);
    if (was) followRenames(was, room);
    const announcement = was && announcementOf(was, room);
    if (announcement) tell(announcement);
    // Started from here, so that our value for the shuffle is in first.
    if (room.settings.practice && room.phase === 'waiting' && !room.commitments && !was?.commitments)
      this.send(['start', prefs.bots]);
  }

  #announce(news: News): void {
    for (const listener of this.#listeners) listener(news);
  }
}
