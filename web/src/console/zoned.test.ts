import { expect, test } from 'vitest';
import { timeAt, wallClock } from './zoned';

test.each([
  ['Asia/Shanghai', '2027-02-06T00:00', '2027-02-05T16:00Z'],
  ['Asia/Kathmandu', '2027-02-06T20:00', '2027-02-06T14:15Z'],
  ['America/New_York', '2027-03-14T03:30', '2027-03-14T07:30Z'],
  ['America/New_York', '2027-11-07T01:30', '2027-11-07T05:30Z'],
  ['America/New_York', '2027-11-07T02:30', '2027-11-07T07:30Z'],
])('in %s, %s is %s', (zone, wall, utc) => {
  expect(timeAt(wall, zone)).toBe(Date.parse(utc));
  expect(wallClock(Date.parse(utc), zone)).toBe(wall);
});

test('a time that the clocks skip is an hour on', () => {
  expect(wallClock(timeAt('2027-03-14T02:30', 'America/New_York'), 'America/New_York')).toBe(
    '2027-03-14T03:30',
  );
});
