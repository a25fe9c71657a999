import { api, newKey } from '../protocol/api';
import type { AccountChange, Me, Profile } from '../protocol/types';
import { invitation } from './invitation.svelte';
import { recall } from './storage';

const RETRY_DELAY = 3000;

class Account {
  /** Undefined until the server has said, however often asking it has failed. */
  me = $state.raw<Me | null>();
  /** Why the server has not said. */
  fault = $state.raw<unknown>();
  /** What a newcomer has typed as a nickname. */
  typedName = $state('');

  #key = newKey();
  #retry?: ReturnType<typeof setTimeout>;
  #lastChange: Promise<unknown> = Promise.resolve();
  #changesMade = 0;

  /** While the first answer is on its way, a browser that has never had an account is taken to have none. */
  get isNewcomer(): boolean {
    return this.me === null || (this.me === undefined && !this.fault && !recall('hasAccount', false));
  }

  /** This player as others see them. */
  get profile(): Profile | null {
    return this.me ? { ...this.me, bot: null } : null;
  }

  /** A failure leaves what was known. If that is nothing, it keeps asking. */
  async refresh(): Promise<void> {
    clearTimeout(this.#retry);
    try {
      await this.#read();
    } catch (error) {
      if (this.me !== undefined) return;
      this.fault = error;
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => this.refresh(), RETRY_DELAY);
    }
  }

  /** Makes an account if there is none yet, from the typed nickname or else from `fallbackName`. */
  async ensure(fallbackName = ''): Promise<void> {
    if (this.me === undefined) await this.#read();
    if (this.me) return;
    const name = this.typedName.trim() || fallbackName;
    if (!name) document.getElementById('nickname')?.focus();
    await this.#change(() => api<Me>('POST', '/me', { name, invitation: invitation() }, this.#key));
    this.#key = newKey();
  }

  change(change: Partial<AccountChange>): Promise<void> {
    return this.#change(() => api<Me>('PATCH', '/me', change));
  }

  setPhoto(jpeg: Blob): Promise<void> {
    return this.#change(() => api<Me>('PUT', '/me/photo', jpeg));
  }

  recover(code: string): Promise<void> {
    return this.#change(() => api<Me>('POST', '/me/recover', { code }));
  }

  async delete(): Promise<void> {
    await this.#change(() => api<null>('DELETE', '/me'));
    this.typedName = '';
  }

  async #read(): Promise<void> {
    const changesBefore = this.#changesMade;
    const me = await api<Me | null>('GET', '/me');
    // A slow answer must not undo a change that was made meanwhile.
    if (this.#changesMade === changesBefore) this.me = me;
  }

  /** One at a time, so that none is dropped and the last answer is the newest. */
  #change(request: () => Promise<Me | null>): Promise<void> {
    const done = this.#lastChange.then(request).then((me) => {
      this.me = me;
      this.#changesMade++;
    });
    this.#lastChange = done.catch(() => undefined);
    return done;
  }
}

export const account = new Account();
