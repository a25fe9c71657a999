import { untrack } from 'svelte';
import { explain, Task, tell } from '../app/toast.svelte';
import { api, Refusal } from '../protocol/api';
import type { ConsoleSession } from '../protocol/types';
import { pick } from '../texts/define';
import { refusals } from './texts';

/** The operator's session, and the way to the console's routes. */
class ConsoleClient {
  session = $state.raw<ConsoleSession>();
  isOff = $state(false);
  #clockOffset = 0;

  /** By the server's clock. */
  get now(): number {
    return Date.now() + this.#clockOffset;
  }

  get zone(): string {
    return this.session?.time_zone ?? 'UTC';
  }

  async ask<T>(method: string, path: string, body?: object, key?: string): Promise<T> {
    try {
      return await api<T>(method, `/console${path}`, body, key);
    } catch (error) {
      if (isAccessDenied(error)) [this.session, this.isOff] = [undefined, error.code === 'console_off'];
      throw error;
    }
  }

  async resume(): Promise<void> {
    // Signing in or out must not make the page that asked load again.
    if (untrack(() => this.session)) return;
    try {
      this.#begin(await this.ask('GET', '/session'));
    } catch (error) {
      if (!isAccessDenied(error)) throw error;
    }
  }

  async signIn(credential: string): Promise<void> {
    this.#begin(await this.ask('POST', '/session', { credential }));
  }

  async signOut(): Promise<void> {
    await this.ask('DELETE', '/session');
    this.session = undefined;
  }

  #begin(session: ConsoleSession) {
    this.#clockOffset = session.now - Date.now();
    [this.session, this.isOff] = [session, false];
  }
}

export const client = new ConsoleClient();

function isAccessDenied(error: unknown): error is Refusal {
  return error instanceof Refusal && ['not_operator', 'console_off'].includes(error.code);
}

export function why(error: unknown): string {
  if (!(error instanceof Refusal && error.code in refusals)) return explain(error);
  // The server's own words name the field, but only in English.
  const detail = error.code === 'bad_request' ? pick(['', error.message]) : '';
  return refusals[error.code as keyof typeof refusals] + detail;
}

/** A task that can explain the console's own refusals too. */
export class ConsoleTask extends Task {
  override run(work: () => Promise<unknown>): Promise<void> {
    return super.run(() => work().catch((error) => tell(why(error))));
  }

  /** A form's `onsubmit`. */
  onsubmit(work: () => Promise<unknown>) {
    return (event: SubmitEvent) => {
      event.preventDefault();
      this.run(work);
    };
  }
}

/** Runs something now, and again every few seconds while the page shows. For an effect. */
export function keepFresh(refresh: () => unknown): () => void {
  refresh();
  const timer = setInterval(() => document.hidden || refresh(), 5000);
  return () => clearInterval(timer);
}
