import { untrack } from 'svelte';
import { prefs } from '../app/prefs.svelte';
import type { Live } from '../room/live.svelte';
import { nudge, tick, vibrate } from './effects';
import { holdVoices } from './recorded';
import { loadShipped } from './shipped';
import { announce, voiceIdOf } from './speech';

/** The table is drawn, and has what it needs from the network, before any voice is fetched. */
const LOAD_AFTER = 500;
const WARNINGS = [5, 4, 3, 2, 1];

/** Gives a live table its sound. Call it while a component is being made. */
export function soundTable(live: () => Live): void {
  const deals = $derived(live().room?.deals);
  const promptId = $derived(live().isAuto || live().room?.paused_until ? undefined : live().prompt?.[0]);
  /** As one string, so that it changes only when a voice does. Watchers get none. */
  const voiceIds = $derived.by(() => {
    const { room, seat } = live();
    return room && seat !== null ? room.seats.map((_, each) => voiceIdOf(room, each)).join(' ') : '';
  });

  $effect(() =>
    live().listen((news) => {
      const { room, hand } = live();
      if (news[0] === 'said' || news[0] === 'clip' || news[0] === 'dealt' || !room || !hand) return;
      announce(news, hand, room.settings.rules, room);
    }),
  );

  // A download that failed is tried again at each deal and each new connection.
  $effect(() => {
    void [deals, prefs.voice];
    if (!prefs.sound || !live().connected) return;
    const ids = voiceIds.split(' ').filter(Boolean);
    const timer = setTimeout(() => (loadShipped(), holdVoices(ids)), LOAD_AFTER);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (promptId !== undefined) untrack(nudge);
  });

  $effect(() => {
    const { deadline } = live();
    if (promptId === undefined || deadline === null) return;
    const timers = WARNINGS.map((seconds) => deadline - 1000 * seconds - Date.now())
      .filter((wait) => wait > 0)
      .map((wait, count) => setTimeout(() => (tick(), count || vibrate([80, 80, 80])), wait));
    return () => timers.forEach(clearTimeout);
  });
}
