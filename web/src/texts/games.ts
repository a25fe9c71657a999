/** The words for a game, and for a room's settings. */

import { GAMES, textsOf } from '../games';
import type { OptionTexts, ValueTexts } from '../games/shape';
import type { Settings } from '../protocol/types';
import { byId, pick } from './define';

type Rules = Pick<Settings, 'rules' | 'options'>;

export { GAMES };

export const gameName = (id: string) => (id in GAMES ? pick(GAMES[id].name) : id);

export const seatsName = (seats: number) => pick([`${seats} 人`, `${seats} players`]);

export const hintsName = byId({
  none: ['无提示', 'No hints'],
  waits: ['听牌提示', 'Waits shown'],
  advice: ['全程建议', 'Full advice'],
});

export function lengthParts(id: string): [count: number, unit: string] {
  const [count, unit] = id.split('-');
  return [+count, unit];
}

export function lengthName(id: string): string {
  const [count, unit] = lengthParts(id);
  const chinese = { hands: '局', rounds: '圈', hours: '小时' }[unit];
  return `${count} ${pick([chinese, count === 1 ? unit.slice(0, -1) : unit])}`;
}

export function clockName(seconds: number | null): string {
  return pick(seconds ? [`${seconds} 秒`, `${seconds} s`] : ['不限时', 'No clock']);
}

/** The game's own options that have an effect beside these others, by id. None until its texts have loaded. */
export function shownOptions({ rules, options }: Rules): Map<string, OptionTexts> {
  const all = Object.entries(textsOf(rules)?.options ?? {});
  return new Map(all.filter(([id, option]) => id in options && (option.matters?.(options) ?? true)));
}

export function valueTexts(option: OptionTexts, value: unknown): ValueTexts {
  return option.values[String(value)] ?? { label: [String(value), String(value)], help: ['', ''] };
}

/** The options worth naming, in a few words each. */
export function optionPhrases(rules: Rules): string[] {
  const phrases = [...shownOptions(rules)].map(
    ([id, option]) => valueTexts(option, rules.options[id]).phrase,
  );
  const { seats } = rules.options;
  return [
    ...(seats ? [seatsName(+seats)] : []),
    ...phrases.flatMap((phrase) => (phrase ? [pick(phrase)] : [])),
  ];
}

export function describe(settings: Settings): string {
  const { length, turn_seconds, hints, require_location, refuse_close } = settings;
  return [
    ...optionPhrases(settings),
    lengthName(length),
    clockName(turn_seconds),
    hintsName(hints),
    ...(require_location ? [pick(['要共享位置', 'Location required'])] : []),
    ...(refuse_close ? [pick(['离得太近不能同桌', 'No near or same-address pairs'])] : []),
  ].join(' · ');
}
