import { recall } from './storage';
import { api } from '../protocol/api';
import type { AccountChange, Me, Profile } from '../protocol/types';

class Account {
  /** Undefined until the server has said. */
  me = $state.raw<Me | null>();
  /** What a newcomer has typed as a nickname. */
  typedName = $state('');

  /** Before the server has answered, a browser that has never had an account is taken to have none. */
  get isNewcomer(): boolean {
    return this.me === null || (this.me === undefined && !recall('hasAccount', false));
  }

  /** This player as others see them. */
  get profile(): Profile | null {
    return this.me ? { ...this.me, bot: null } : null;
  }

  async refresh(): Promise<void> {
    this.me = await api<Me | null>('GET', '/me').catch(() => this.me ?? null);
  }

  /** Makes an account from the typed nickname, if there is none yet. */
  async ensure(): Promise<void> {
    if (this.me === undefined) await this.refresh();
    if (this.me) return;
    if (!this.typedName.trim()) document.getElementById('nickname')?.focus();
    this.me = await api<Me>('POST', '/me', { name: this.typedName });
  }

  async change(change: Partial<AccountChange>): Promise<void> {
    this.me = await api<Me>('PATCH', '/me', change);
  }

  async recover(code: string): Promise<void> {
    this.me = await api<Me>('POST', '/me/recover', { code });
  }

  async delete(): Promise<void> {
    this.me = await api<null>('DELETE', '/me');
    this.typedName = '';
  }
}

export const account = new Account();
