/** What the score sheet works out from its lines, for the page and for the picture alike. */

import type { Sheet } from '../protocol/types';
import { texts } from '../texts/define';

export const LINE_COLOURS = ['#ffd866', '#8fd0ff', '#ff9d8a', '#b6ec9a'];
export const LINE_DASHES = [[], [7, 4], [2, 4], [11, 4, 2, 4]];

export const t = texts({
  wins: ['胡牌', 'Wins'],
  selfDraws: ['自摸', 'Self-draws'],
  dealIns: ['点炮', 'Deal-ins'],
  dissolved: ['中途解散', 'Ended early by vote'],
  hand: ['局', 'Hand'],
});

/** Such as "Wins 2 · Self-draws 1 · Deal-ins 0". */
export function countsText({ lines }: Sheet, seat: number): string {
  const wins = lines.flatMap((line) => [line, ...(line.later_wins ?? [])]);
  const won = wins.filter(({ winner }) => winner === seat);
  return [
    [t.wins, won.length],
    [t.selfDraws, won.filter(({ giver }) => giver === null).length],
    [t.dealIns, wins.filter(({ giver }) => giver === seat).length],
  ]
    .map((each) => each.join('\u00a0'))
    .join(' · ');
}

export const ranking = ({ totals }: Sheet) => [...totals.keys()].sort((a, b) => totals[b] - totals[a]);

/** Each seat's running total as an SVG path in a box, with the height of zero and the two extremes. */
export function chart({ lines, totals }: Sheet, width: number, height: number) {
  const running = totals.map((_, seat) =>
    lines.reduce((sums, line, hand) => [...sums, sums[hand] + line.deltas[seat]], [0]),
  );
  const [low, high] = [Math.min(...running.flat(), -1), Math.max(...running.flat(), 1)];
  const y = (points: number) => (height * (high - points)) / (high - low);
  const paths = running.map(
    (sums) =>
      `M${sums.map((points, hand) => `${(width * hand) / (lines.length || 1)} ${y(points)}`).join('L')}`,
  );
  return { paths, zero: y(0), low, high };
}
