import { account } from '../app/account.svelte';
import { api } from '../protocol/api';
import type { Look, Looks, Wardrobe } from '../protocol/types';

export const asLooks = (looks: Look[]): Looks => Object.fromEntries(looks.map(({ kind, id }) => [kind, id]));

export async function wear(looks: Look[]): Promise<void> {
  const { worn } = await api<Wardrobe>('PATCH', '/me/looks', asLooks(looks));
  account.me &&= { ...account.me, looks: worn };
}
