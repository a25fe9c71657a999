const FEWEST_SLOTS = 8;

/** In a box: a bar for each match's points, and the line of their running total, on one scale. */
export function plot(points: number[], width: number, height: number) {
  const totals = points.map((_, last) => points.slice(0, last + 1).reduce((sum, each) => sum + each));
  const [low, high] = [Math.min(0, ...points, ...totals), Math.max(0, ...points, ...totals)];
  const slot = width / Math.max(points.length, FEWEST_SLOTS);
  const y = (value: number) => (high === low ? height / 2 : (height * (high - value)) / (high - low));
  const x = (match: number) => slot * (match + 0.5);
  return {
    low,
    high,
    zero: y(0),
    barWidth: slot * 0.6,
    bars: points.map((each, match) => `M${x(match)} ${y(0)}V${y(each)}`),
    line: [[0, y(0)], ...totals.map((total, match) => [x(match), y(total)])].join(' '),
    total: totals[totals.length - 1],
  };
}
