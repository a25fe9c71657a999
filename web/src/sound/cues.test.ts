import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PHRASES } from '../talk/phrases';
import { cuesFor } from './cues';
import places from './shipped/places.json';
import words from './words.json';

const calm = { seats: [{ marks: [] }, { marks: [] }], shown: [] };
const won = { winner: 1, by: 'self_draw', tile: '5m' };
const end = ['end', { winner: 1, wins: [won] }];

/** What a shipped voice says, with each word's seat. */
const spoken = (event, game = 'plain', view = calm) =>
  cuesFor(event, view, game).flatMap(({ seat, words }) => {
    const word = words.find((each) => each in places.male);
    return word ? [`${seat} ${word}`] : [];
  });

test('a discard is named, and a tile that only its owner sees never is', () => {
  expect(spoken(['discard', 2, '7z'])).toEqual(['2 7z']);
  expect(spoken(['declare', 0, '7z'])).toEqual(['0 ready']);
  expect(spoken(['meld', 0, 0, { kind: 'concealed_kong', tiles: ['7z', '7z', '7z', '7z'] }])).toEqual([
    '0 kong',
  ]);
  expect(spoken(['draw', 0, '7z', 50])).toEqual([]);
  expect(spoken(['chose', 0, 'void m'], 'sichuan')).toEqual([]);
  expect(spoken(['exchange', 0, 1, ['1m', '2m', '3m'], ['1p', '2p', '3p']], 'sichuan')).toEqual([
    'null sichuan_exchange',
  ]);
});

test('a game’s own calls take the place of the common ones', () => {
  expect(spoken(['meld', 1, 0, { kind: 'concealed_kong' }], 'sichuan')).toEqual(['1 sichuan_concealed_kong']);
  expect(spoken(['offer_kong', 1, '1m'], 'sichuan')).toEqual(['1 sichuan_kong']);
  expect(spoken(['meld', 1, 0, { kind: 'added_kong' }], 'sichuan')).toEqual([]);
  expect(spoken(['mark', 1, 'void p'], 'sichuan')).toEqual(['1 sichuan_void_p']);
  expect(spoken(['mark', 1, 'out'], 'sichuan')).toEqual([]);
  expect(spoken(end, 'hongzhong', { ...calm, shown: ['1m'] })).toEqual(['1 self_draw', '1 hongzhong_shown']);
});

test('a win is called once, whether or not it ends the hand', () => {
  expect(spoken(end)).toEqual(['1 self_draw']);
  expect(spoken(['win', won])).toEqual(['1 self_draw']);
  expect(spoken(end, 'plain', { ...calm, seats: [{ marks: [] }, { marks: ['won 1'] }] })).toEqual([]);
  expect(spoken(['end', { winner: null, wins: [] }])).toEqual(['null drawn']);
});

test.each(['female', 'male'])('the %s voice was built from today’s words, and is within 150 kB', (voice) => {
  const ofGames = readdirSync('src/games')
    .filter((game) => existsSync(`src/games/${game}/calls.json`))
    .flatMap((game) =>
      Object.keys(JSON.parse(readFileSync(`src/games/${game}/calls.json`, 'utf8'))).map(
        (cue) => `${game}_${cue}`,
      ),
    );
  const wanted = [...Object.keys({ ...words.calls, ...words.tiles, ...PHRASES }), ...ofGames];
  expect(Object.keys(places[voice]).sort()).toEqual(wanted.sort());
  expect(Object.keys(words.tiles)).toHaveLength(34);
  expect(statSync(`src/sound/shipped/${voice}.mp3`).size).toBeLessThanOrEqual(150_000);
});
