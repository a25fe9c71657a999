import { prefs } from '../app/prefs.svelte';
import { pick } from './define';

/** Such as "Dec 25, 20:00", in the device's time zone. The year is given unless it is this one. */
export function when(time: number): string {
  const date = new Date(time);
  return date.toLocaleString(prefs.language, {
    year: date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric',
    month: 'short',
    day: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
  });
}

/** With its year, for something that is kept. */
export const fullTime = (time: number) =>
  new Date(time).toLocaleString(prefs.language, {
    dateStyle: 'medium',
    timeStyle: 'short',
    hourCycle: 'h23',
  });

export const period = (from: number, to: number) => `${when(from)} – ${when(to)}`;

/** A time zone as people call it, such as 北京时间 for `Asia/Shanghai`. */
export function zoneName(timeZone: string): string {
  if (timeZone === 'Asia/Shanghai') return pick(['北京时间', 'Beijing time']);
  const parts = new Intl.DateTimeFormat(prefs.language, { timeZone, timeZoneName: 'long' }).formatToParts();
  return parts.find(({ type }) => type === 'timeZoneName')?.value ?? timeZone;
}
