/** This phone's request to be signed in. It outlasts a reload, as WeChat may do one during a telephone call. */

import { recall, remember } from '../app/storage';
import { api, Refusal } from '../protocol/api';
import type { Me, SignInTicket } from '../protocol/types';

type Asked = SignInTicket & { name: string };

class Asking {
  #asked = $state.raw(recall<Partial<Asked>>('signInRequest', {}));
  hasExpired = $state(false);

  get waiting(): Asked | null {
    return this.#asked.secret ? (this.#asked as Asked) : null;
  }

  async ask(name: string, code: string): Promise<void> {
    this.#keep({ ...(await api<SignInTicket>('POST', '/sign-in-requests', { name, code })), name });
    this.hasExpired = false;
  }

  /** The account, once the request has been confirmed. */
  async outcome(): Promise<Me | null> {
    const { secret } = this.#asked;
    try {
      const me = await api<Me | null>('POST', '/sign-in-requests/outcome', { secret });
      if (me) this.#keep({});
      return me;
    } catch (error) {
      if (error instanceof Refusal && error.code === 'request_expired' && secret === this.#asked.secret) {
        this.#keep({});
        this.hasExpired = true;
      }
      return null;
    }
  }

  withdraw(): void {
    // If this is lost, the request expires by itself.
    api('POST', '/sign-in-requests/withdrawal', { secret: this.#asked.secret }).catch(() => undefined);
    this.#keep({});
  }

  #keep(asked: Partial<Asked>): void {
    this.#asked = asked;
    remember('signInRequest', asked);
  }
}

export const asking = new Asking();
