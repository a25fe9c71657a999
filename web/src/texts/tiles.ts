import { pick, type Pair } from './define';

const SUITS: Record<string, Pair> = { m: ['万', 'characters'], p: ['筒', 'dots'], s: ['条', 'bamboo'] };
const HONOURS: Pair[] = [
  ['东风', 'East'],
  ['南风', 'South'],
  ['西风', 'West'],
  ['北风', 'North'],
  ['白板', 'White dragon'],
  ['发财', 'Green dragon'],
  ['红中', 'Red dragon'],
];

export function tileName(tile: string | null): string {
  if (!tile) return pick(['扣着的牌', 'Face-down tile']);
  const [number, suit] = tile;
  return pick(suit === 'z' ? HONOURS[+number - 1] : [number + SUITS[suit][0], `${number} ${SUITS[suit][1]}`]);
}

export const windName = (wind: number) => pick(['东南西北'[wind], HONOURS[wind][1]]);
