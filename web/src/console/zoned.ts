/** Times on the server's wall clock, whatever zone this device is in. */

const DAY = 86_400_000;

/** Such as `2027-02-06T20:00`, as a `datetime-local` field holds it. */
export function wallClock(time: number, timeZone: string): string {
  const format = new Intl.DateTimeFormat('en-US', {
    timeZone,
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
  });
  const part = Object.fromEntries(format.formatToParts(time).map(({ type, value }) => [type, value]));
  return `${part.year}-${part.month}-${part.day}T${part.hour}:${part.minute}`;
}

/** Where the clocks change: the first of a time that comes twice, and an hour on for one that is skipped. */
export function timeAt(wall: string, timeZone: string): number {
  const asUtc = Date.parse(`${wall}Z`);
  const [early, late] = [asUtc - DAY, asUtc + DAY].map(
    (near) => asUtc - (Date.parse(`${wallClock(near, timeZone)}Z`) - near),
  );
  return [early, late].find((time) => wallClock(time, timeZone) === wall) ?? early;
}

export const shownTime = (time: number, timeZone: string) => wallClock(time, timeZone).replace('T', ' ');
