import { expect, test } from 'vitest';
import { KINDS, spell } from '../tiles/order';
import { arrange, meldPlaces, type Holding } from './hand';
import { layOut } from './layout';
import { SCREENS } from './staged';

const PHONE = layOut({ width: 390, height: 844 }).hand;

function rowsOf(tiles: string, more: Partial<Holding> = {}): string[] {
  const held = arrange({ tiles: spell(tiles), drawn: null, melds: 0, wild: [], ...more }, PHONE);
  const tops = [...new Set(held.map(({ spot }) => spot.y))];
  return tops.map((top) => held.flatMap(({ face, spot }) => (spot.y === top ? [face] : [])).join(''));
}

test('a tile is as wide as a finger on a common phone, and nearly so on the smallest', () => {
  for (const height of [664, 844])
    expect(layOut({ width: 390, height }).hand.tile).toBeGreaterThanOrEqual(44);
  expect(layOut({ width: 844, height: 390 }).hand.tile).toBeGreaterThanOrEqual(44);
  expect(layOut({ width: 320, height: 568 }).hand.tile).toBeGreaterThan(43);
});

test('rows break between suits, or else between groups', () => {
  expect(rowsOf('123456m1234567p')).toEqual(['1m2m3m4m5m6m', '1p2p3p4p5p6p7p']);
  expect(rowsOf('12345678m12345p')).toEqual(['1m2m3m4m5m6m7m8m', '1p2p3p4p5p']);
  expect(rowsOf('1122233778899m')).toEqual(['1m1m2m2m2m3m3m', '7m7m8m8m9m9m']);
});

test('wildcards come first, useless tiles last, and the drawn tile after all', () => {
  const how = { melds: 3, wild: ['5s'], useless: ['1m'], drawn: '2p' };
  expect(rowsOf('1m239p5s', how)).toEqual(['5s3p9p1m2p']);
});

test.each(SCREENS)('every hand fits beside its melds on %o, and a draw moves no tile', (screen) => {
  const area = layOut(screen).hand;
  for (const melds of [0, 1, 2, 3, 4]) {
    const tiles = KINDS.slice(0, 14 - 3 * melds);
    const hand = (tiles: string[], drawn: string | null) => arrange({ tiles, drawn, melds, wild: [] }, area);
    expect(hand(tiles, tiles[0]).slice(0, -1)).toEqual(hand(tiles.slice(1), null));
    for (const held of [hand(tiles, tiles[0]), hand(tiles, null)]) {
      expect(new Set(held.map(({ spot }) => `${spot.x} ${spot.y}`)).size).toBe(tiles.length);
      for (const { spot } of held) {
        const indent = spot.y === area.y + area.lift ? meldPlaces(area, melds) : 0;
        expect(spot.x).toBeGreaterThanOrEqual(area.x + indent * area.tile);
        expect(spot.x + spot.width).toBeLessThan(screen.width);
        expect(spot.y + spot.height).toBeLessThan(screen.height);
      }
    }
  }
});
