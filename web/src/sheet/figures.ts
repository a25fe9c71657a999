/** What the score sheet works out from its lines, for the page and for the picture alike. */

import type { Profile, Sheet } from '../protocol/types';
import { texts } from '../texts/define';

const COLOURS = ['#ffd866', '#8fd0ff', '#ff9d8a', '#b6ec9a', '#e3b4ff', '#f6f1de', '#7fe6d8'];
const DASHES = [[], [7, 4], [2, 4], [11, 4, 2, 4]];

/** A column's line in the chart. Where seats have changed hands, there are more columns than seats. */
export const strokeOf = (column: number) => ({
  colour: COLOURS[column % COLOURS.length],
  dashes: DASHES[column % DASHES.length],
});

export const t = texts({
  wins: ['胡牌', 'Wins'],
  selfDraws: ['自摸', 'Self-draws'],
  dealIns: ['点炮', 'Deal-ins'],
  played: ['局数', 'Hands'],
  dissolved: ['中途解散', 'Ended early by vote'],
  hand: ['局', 'Hand'],
  total: ['合计', 'Total'],
});

/** By seat. Hands are numbered from 1. */
export function playersOfHand({ players, columns }: Sheet, number: number): Profile[] {
  return players.map(
    (first, seat) => columns.find(({ seats }) => seats[number - 1] === seat)?.player ?? first,
  );
}

/** A column's points hand by hand: null for a hand that it did not play. */
export const gainsOf = ({ lines, columns }: Sheet, column: number) =>
  columns[column].seats.map((seat, hand) => (seat === null ? null : lines[hand].deltas[seat]));

/** Such as "Wins 2 · Self-draws 1 · Deal-ins 0". */
export function countsText({ lines, columns }: Sheet, column: number): string {
  const wins = lines.flatMap((line, hand) => {
    const seat = columns[column].seats[hand];
    return seat === null ? [] : [line, ...(line.later_wins ?? [])].map((win) => ({ ...win, seat }));
  });
  const won = wins.filter(({ winner, seat }) => winner === seat);
  const played = columns[column].seats.filter((seat) => seat !== null).length;
  return [
    ...(played < lines.length ? [[t.played, played]] : []),
    [t.wins, won.length],
    [t.selfDraws, won.filter(({ giver }) => giver === null).length],
    [t.dealIns, wins.filter(({ giver, seat }) => giver === seat).length],
  ]
    .map((each) => each.join('\u00a0'))
    .join(' · ');
}

export const ranking = ({ columns }: Sheet) =>
  [...columns.keys()].sort((a, b) => columns[b].total - columns[a].total);

/** Each column's running total as an SVG path in a box, with the height of zero and the two extremes. */
export function chart(sheet: Sheet, width: number, height: number) {
  const gains = sheet.columns.map((_, column) => gainsOf(sheet, column));
  const running = gains.map((own) =>
    own.reduce<number[]>((sums, gain, hand) => [...sums, sums[hand] + (gain ?? 0)], [0]),
  );
  const [low, high] = [Math.min(...running.flat(), -1), Math.max(...running.flat(), 1)];
  const x = (hand: number) => (width * hand) / (sheet.lines.length || 1);
  const y = (points: number) => (height * (high - points)) / (high - low);
  // A line is drawn only across the hands that its player was in.
  const paths = running.map((sums, column) =>
    sums
      .map(
        (points, hand) => `${!hand || gains[column][hand - 1] === null ? 'M' : 'L'}${x(hand)} ${y(points)}`,
      )
      .join(''),
  );
  return { paths, zero: y(0), low, high };
}
