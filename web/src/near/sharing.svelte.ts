import { untrack } from 'svelte';
import { prefs } from '../app/prefs.svelte';
import { recall, remember } from '../app/storage';
import { explain, tell } from '../app/toast.svelte';
import type { Refusal } from '../protocol/api';
import type { Pair, RoomView } from '../protocol/types';
import type { Live } from '../room/live.svelte';
import { nameOf } from '../texts/common';
import { locate } from './position';
import { t, warningOf } from './texts';

const RESAMPLE = 3 * 60_000;

/** Sends this player's position now and then, while they allow it and the page is in view. */
export function sharePosition(live: Live): void {
  const isWanted = $derived(live.connected && live.seat !== null && !live.room?.settings.practice);

  async function sample() {
    if (document.hidden) return;
    try {
      const position = await locate();
      if (prefs.shareLocation) live.send(['locate', position]);
    } catch (error) {
      if ((error as Refusal).code !== 'no_position') prefs.shareLocation = false;
      tell(explain(error));
    }
  }

  $effect(() => {
    if (!isWanted) return;
    if (!prefs.shareLocation) {
      untrack(() => live.room?.proximity.located.includes(live.seat ?? -1) && live.send(['locate', null]));
      return;
    }
    sample();
    const timer = setInterval(sample, RESAMPLE);
    document.addEventListener('visibilitychange', sample);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', sample);
    };
  });
}

/** The pairs that deserve a second look. On a home network none does: everyone is together. */
export function warnings({ proximity }: RoomView): Pair[] {
  return proximity.home_network ? [] : proximity.pairs.filter(warningOf);
}

/** Says each warning once, when it first holds. */
export function announceWarnings(live: Live): void {
  $effect(() => {
    const room = live.room;
    if (!room) return;
    // Remembered, so that a reload doesn't say it all again.
    const said = recall<Record<string, string[]>>('warned', {})[room.code] ?? [];
    const news = untrack(() => {
      const names = (pair: Pair) => [pair[0], pair[1]].map((seat) => nameOf(room.seats[seat])).sort();
      const lines = warnings(room).map((pair) => t.between(names(pair), warningOf(pair)));
      return (room.proximity.home_network ? [t.home] : lines).filter((line) => !said.includes(line));
    });
    if (!news.length) return;
    remember('warned', { [room.code]: [...said, ...news] });
    tell(news.join(' '));
  });
}
