/** The last room's settings, as far as this server still offers them. */

import { recall, remember } from '../app/storage';
import type { Options } from '../games/shape';
import { canLocate } from '../near/position';
import type { Game, Settings } from '../protocol/types';
import { GAMES } from '../texts/games';

type Saved = Record<string, Partial<Settings> | undefined>;

/** The game that is asked for, or else that of the last room. */
export function favouriteGame(asked = recall('game', '')): string {
  return Object.keys(GAMES).find((id) => id === asked) ?? Object.keys(GAMES)[0];
}

export function lastGame(games: Game[]): Game {
  return games.find(({ id }) => id === recall('game', '')) ?? games[0];
}

export function lastSettings(game: Game): Settings {
  const saved = recall<Saved>('settings', {})[game.id] ?? {};
  const options = game.options.map(({ id, values }) => [
    id,
    values.find((v) => v === saved.options?.[id]) ?? values[0],
  ]);
  return {
    turn_seconds: 30,
    watchable: false,
    practice: false,
    hints: 'waits',
    near_metres: 200,
    ...saved,
    refuse_close: canLocate && !!saved.refuse_close,
    require_location: canLocate && !!(saved.require_location || saved.refuse_close),
    listed: false,
    challenge: null,
    circle: null,
    free: false,
    quick: false,
    rules: game.id,
    options: Object.fromEntries(options),
    length: game.lengths.find(({ id }) => id === saved.length)?.id ?? game.default_length,
  };
}

export function seatCounts(game: Game): number[] {
  return game.options.find(({ id }) => id === 'seats')?.values.map(Number) ?? [];
}

/** A preset leaves the number of players alone, unless it is made for another number than the usual. */
export function withPreset(game: Game, options: Options, preset: string): Options {
  const { seats, ...rest } = game.presets[preset];
  return { ...options, ...rest, ...(seats && seats !== seatCounts(game)[0] && { seats }) };
}

export function rememberSettings(settings: Settings): void {
  remember('game', settings.rules);
  remember('settings', { ...recall<Saved>('settings', {}), [settings.rules]: settings });
}
