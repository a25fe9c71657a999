import { createSubscriber } from 'svelte/reactivity';

const subscribe = createSubscriber((update) => {
  const timer = setInterval(update, 250);
  return () => clearInterval(timer);
});

/** Whole seconds until a time on this device's clock. Whatever reads it is kept up to date. */
export function secondsUntil(time: number): number {
  subscribe();
  return Math.max(0, Math.ceil((time - Date.now()) / 1000));
}

export function timeUntil(time: number): string {
  const seconds = secondsUntil(time);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(
    seconds < 3600 ? 1 : 0,
  );
  return parts.map((part, place) => String(part).padStart(place ? 2 : 1, '0')).join(':');
}
