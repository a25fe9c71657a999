import type { ClientMessage, ServerMessage } from './types';

/** After this long without a word we ask for one, and after as long again we give the socket up. */
const QUIET = 4000;
const CONNECTING = 8000;
const RETRY_DELAYS = [200, 600, 1200, 2000];
const SLOWER_RETRIES: Record<string, number | undefined> = { not_saved: 2000, too_many_sockets: 10_000 };
const CLOSED_WITH_REASON = 4000;
const PASSING_REASONS = ['unavailable', 'too_fast'];

const [PROTOCOL_ERROR, CUT_OFF, BAD_DATA] = [1002, 1006, 1007];

/** WebKit has faults in compressed sockets, and may report one just as it does a cut in the network. */
const mayBeDeflateFault = (code: number) =>
  code === PROTOCOL_ERROR || code === BAD_DATA || (code === CUT_OFF && /^Apple/.test(navigator.vendor));

/** Any open socket says when the account has news. What arose before one opened, it does not tell. */
export const nudges = { sockets: 0, mayHaveMissed: true, listener: undefined as (() => void) | undefined };

export interface LinkListener<Message = ServerMessage> {
  message(message: Message): void;
  clip?(bytes: Uint8Array): void;
  /** With the server's reason, if it gave one. */
  lost(reason: string): void;
  /** The server will not have us back. */
  ended(reason: string): void;
}

/** The socket of a room or a circle, which mends itself. `path` is such as `/rooms/123456`. */
export class Link<Message = ServerMessage> {
  #socket: WebSocket | null = null;
  #timer?: ReturnType<typeof setTimeout>;
  #failures = 0;
  #compressed = true;
  /** How far the present socket has come. */
  #progress: 'none' | 'open' | 'heard' = 'none';
  #stopped = new AbortController();

  constructor(
    private readonly path: string,
    private readonly listener: LinkListener<Message>,
    private readonly quiet = QUIET,
  ) {
    const { signal } = this.#stopped;
    // A phone that wakes has often lost its socket with no close event.
    const check = () => (this.#socket ? this.#ping() : this.#connect());
    document.addEventListener('visibilitychange', () => document.hidden || check(), { signal });
    addEventListener('online', check, { signal });
    this.#connect();
  }

  send(message: ClientMessage): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  stop(): void {
    this.#stopped.abort();
    this.#drop();
  }

  #connect(): void {
    const address = `${location.origin.replace('http', 'ws')}/api${this.path}/socket`;
    try {
      this.#attach(new WebSocket(this.#compressed ? address : `${address}?deflate=0`));
    } catch {
      this.#retry(); // Safari throws where other browsers close the socket.
    }
  }

  #attach(socket: WebSocket): void {
    this.#socket = socket;
    socket.binaryType = 'arraybuffer';
    // A server that has just restarted is alive but busy, and to start over would add to its work.
    socket.onopen = () => {
      this.#progress = 'open';
      this.#after(CONNECTING, () => this.#retry());
    };
    socket.onmessage = ({ data }) => {
      if (this.#progress !== 'heard') [nudges.sockets, nudges.mayHaveMissed] = [nudges.sockets + 1, true];
      [this.#failures, this.#progress] = [0, 'heard'];
      this.#after(this.quiet, () => this.#ping());
      if (typeof data !== 'string') return this.listener.clip?.(new Uint8Array(data));
      const message = JSON.parse(data);
      if (message[0] === 'account') nudges.listener?.();
      else this.listener.message(message);
    };
    socket.onclose = ({ code, reason }) => {
      if (mayBeDeflateFault(code) && this.#progress !== 'none') this.#compressed = false;
      if (code !== CLOSED_WITH_REASON || PASSING_REASONS.includes(reason)) return this.#retry(reason);
      this.stop();
      this.listener.ended(reason);
    };
    this.#after(CONNECTING, () => this.#retry());
  }

  #ping(): void {
    this.send(['ping']);
    this.#after(QUIET, () => this.#retry());
  }

  #retry(reason = ''): void {
    // It opened and then gave nothing, not even a reason: the greeting is the longest compressed message.
    if (this.#progress === 'open' && !reason) this.#compressed = false;
    this.#drop();
    this.listener.lost(reason);
    const usual = RETRY_DELAYS[Math.min(this.#failures++, RETRY_DELAYS.length - 1)];
    const delay = SLOWER_RETRIES[reason] ?? usual;
    // Scattered, so that a restarted server isn't met by every phone at once.
    this.#after(delay * (0.5 + Math.random()), () => this.#connect());
  }

  #drop(): void {
    clearTimeout(this.#timer);
    if (this.#progress === 'heard') nudges.sockets--;
    this.#progress = 'none';
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #after(delay: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}
