import type { Settings } from '../../protocol/types';
import { byId, pick } from '../define';
import { jiangchuan } from './jiangchuan';
import { koudian } from './koudian';
import type { GameTexts } from './shape';

export const GAMES: Record<string, GameTexts> = { jiangchuan, koudian };

export const presetName = byId({
  standard: ['标准玩法', 'Standard'],
  common: ['常见玩法', 'As most apps play'],
});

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

/** The options worth naming in a few words each: those that are switched on. */
export function optionPhrases({ rules, options }: Pick<Settings, 'rules' | 'options'>): string[] {
  return Object.entries(options)
    .filter(([, value]) => value && value !== 'free')
    .map(([id, value]) => {
      const option = GAMES[rules].options[id];
      const [name, label] = [pick(option.name), pick(option.values[String(value)].label)];
      if (value === true) return name;
      return typeof value === 'number'
        ? `${name} ${label}`
        : pick([label, id === 'payment' ? label : `${name}: ${label}`]);
    });
}

export function describe(settings: Settings): string {
  const { length, turn_seconds, hints, require_location, refuse_close } = settings;
  return [
    lengthName(length),
    ...optionPhrases(settings),
    clockName(turn_seconds),
    hintsName(hints),
    ...(require_location ? [pick(['须共享位置', 'Location required'])] : []),
    ...(refuse_close ? [pick(['拒绝近距离和同 IP', 'No near or same-address pairs'])] : []),
  ].join(' · ');
}
