import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { GAMES, openGame, textsOf } from '.';

vi.hoisted(() => vi.stubGlobal('document', { querySelector: () => null }));

const LIST_GAMES = `
import msgspec
from paiyou.games import GAMES
print(msgspec.json.encode({id: (game.offered_options, list(game.presets)) for id, game in GAMES.items()}).decode())`;
const offered = JSON.parse(execFileSync('python', ['-c', LIST_GAMES], { cwd: '..' }).toString());

await Promise.all(Object.keys(GAMES).map(openGame));

const read = (path) => readFileSync(path, 'utf8');
const core = readdirSync('src', { recursive: true })
  .filter((path) => /\.(ts|svelte)$/.test(path) && !/^games\/\w+\/|\.test\.ts$|^protocol\/types/.test(path))
  .map((path) => join('src', path));

test('every game, option, value and preset that the server offers has its texts', () => {
  expect(Object.keys(GAMES).sort()).toEqual(Object.keys(offered).sort());
  for (const [game, [options, presets]] of Object.entries(offered)) {
    const texts = textsOf(game);
    for (const { id, values } of options.filter(({ id }) => id !== 'seats'))
      expect(Object.keys(texts.options[id].values).sort()).toEqual(values.map(String).sort());
    if (presets.length > 1) expect(Object.keys(texts.presets)).toEqual(presets);
  }
});

test('no file outside the games’ folders names a game or a pattern', () => {
  const names = Object.entries(GAMES)
    .flatMap(([id, { shortName }]) => [
      id,
      shortName[0],
      ...Object.keys(textsOf(id).patterns).map((pattern) => `['"]${pattern}['"]|\\b${pattern}:`),
    ])
    .filter((name) => !/^红中$|robbed_kong/.test(name)); // Also a tile, and a way to win in any game.
  expect(core.filter((path) => new RegExp(names.join('|'), 'i').test(read(path)))).toEqual([]);
});

test('no file outside the games’ folders counts on four seats', () => {
  const fourSeats = /\[0, 1, 2, 3\]|(seat|dealer|near|step)\b[^\n%]*% 4\b|\[0-3\]|四家|四个座位|four seats/;
  expect(core.filter((path) => fourSeats.test(read(path)))).toEqual([]);
});

test('the first download holds nothing of a game but its title', () => {
  const reached = new Set(['src/main.ts']);
  for (const path of reached) {
    for (const [, name] of read(path).matchAll(/^\s*(?:import|export) (?!type)[^;]*?from '(\.[^']*)'/gm)) {
      const files = ['.ts', '/index.ts', ''].map((end) => join(dirname(path), name + end));
      reached.add(files.find(existsSync));
    }
  }
  expect(reached).toContain('src/screens/Home.svelte');
  expect(
    [...reached].filter((path) => path.startsWith('src/games/') && path !== 'src/games/index.ts'),
  ).toEqual([]);
});
