/** Who asks to be confirmed, and which devices have come to this account. */

import { account } from '../app/account.svelte';
import { recall, remember } from '../app/storage';
import { api, Refusal } from '../protocol/api';
import { nudges } from '../protocol/link';
import type { AccountNews, NewDevice, SignInConfirmation, SignInPrompt } from '../protocol/types';
import { texts } from '../texts/define';

const NONE: AccountNews = { prompts: [], new_devices: [] };
const MAX_SEEN = 50;
const EVERY = 8000;

const t = texts({
  own: ['有新手机要登录你的账号', 'A new phone asks for your account'],
  member: [(name: string) => `“${name}”换了手机，请确认`, (name: string) => `Confirm ${name}’s new phone`],
  arrived: ['你的账号在别处登录了', 'A new device has your account'],
});

type Item = SignInPrompt | NewDevice;

export function headlineOf(item: Item): string {
  if (!('players' in item)) return t.arrived;
  return item.players.every((each) => each.is_you) ? t.own : t.member(item.name);
}

class News {
  all = $state.raw(NONE);
  /** The one whose dialog is open. */
  opened = $state.raw<Item>();
  #seen = $state.raw(recall<string[]>('newsSeen', []));
  #latest = 0;

  /** The first that this device has not put away. */
  readonly next = $derived(
    [...this.all.new_devices, ...this.all.prompts].find(({ id }) => !this.#seen.includes(id)),
  );

  /** For an effect. A socket says when to ask. With none, or to see a prompt go, this asks now and then. */
  follow(): () => void {
    const ask = () => (document.hidden ? (nudges.mayHaveMissed = true) : this.#refresh());
    const timer = setInterval(() => (!nudges.sockets || nudges.mayHaveMissed || this.next) && ask(), EVERY);
    nudges.listener = ask;
    document.addEventListener('visibilitychange', ask);
    ask();
    return () => {
      clearInterval(timer);
      nudges.listener = undefined;
      document.removeEventListener('visibilitychange', ask);
      this.#take(NONE);
    };
  }

  /** This device is not asked about them again. The account page still has them. */
  dismiss(...items: Item[]): void {
    this.#seen = [...this.#seen, ...items.map(({ id }) => id)].slice(-MAX_SEEN);
    remember('newsSeen', this.#seen);
  }

  async confirm(confirmation: SignInConfirmation, prompt?: SignInPrompt): Promise<void> {
    const all = await api<AccountNews>('POST', '/me/confirmations', confirmation);
    // A phone may have asked twice. And whoever confirmed it need not be asked whether she knows it.
    this.dismiss(...all.prompts.filter(({ name, label }) => name === prompt?.name && label === prompt.label));
    if (!confirmation.player)
      this.dismiss(...all.new_devices.slice(-1).filter(({ way }) => way === 'device'));
    this.#take(all);
  }

  async undo(id: string): Promise<void> {
    this.#take(await api<AccountNews>('DELETE', `/me/new-devices/${id}`));
  }

  async #refresh(): Promise<void> {
    const turn = ++this.#latest;
    nudges.mayHaveMissed = false;
    try {
      const all = await api<AccountNews>('GET', '/me/news');
      if (turn === this.#latest) this.all = all;
    } catch (error) {
      nudges.mayHaveMissed = true;
      if (error instanceof Refusal && error.code === 'no_account') await account.refresh();
    }
  }

  #take(all: AccountNews): void {
    this.#latest++;
    this.all = all;
  }
}

export const news = new News();
