import type { ToldMeld } from '../protocol/types';

export function meldTiles({ kind, tile }: Pick<ToldMeld, 'kind' | 'tile'>): string[] {
  if (kind === 'chow') return [0, 1, 2].map((step) => `${+tile[0] + step}${tile[1]}`);
  return Array(kind === 'pung' ? 3 : 4).fill(tile);
}
