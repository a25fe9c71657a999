import { prefs } from '../app/prefs.svelte';
import { go } from '../app/router.svelte';
import { prices } from '../cards/price.svelte';
import { locate } from '../near/position';
import type { CirclePage, CircleTable } from '../protocol/types';
import { takeSeat } from '../app/seat.svelte';

/** Takes a seat and goes to it. An empty table has no room yet: the first to sit down opens it. */
export async function sitAt(
  page: CirclePage,
  { id, code, settings }: Pick<CircleTable, 'id' | 'code' | 'settings'>,
  { replace = false } = {},
): Promise<void> {
  const position = settings.require_location ? await locate() : null;
  if (position) prefs.shareLocation = true;
  const price = page.free ? 0 : prices.shown(settings);
  const room = code ?? (await takeSeat(`/circles/${page.id}/tables/${id}/room?max_cards=${price}`))?.code;
  if (room && (await takeSeat(`/rooms/${room}/join`, { position, will_commit: true })))
    go(`/r/${room}`, { replace });
}
