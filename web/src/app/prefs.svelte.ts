import type { AddBot } from '../protocol/types';
import { recall, remember } from './storage';

export type Language = 'zh' | 'en';

const browserLanguage = navigator.languages.find((tag) => /^(zh|en)\b/.test(tag)) ?? 'en';

const defaults = {
  language: (browserLanguage.startsWith('zh') ? 'zh' : 'en') as Language,
  sound: true,
  callVolume: 90,
  effectVolume: 80,
  talkVolume: 100,
  voice: 'male' as 'female' | 'male' | 'both',
  dialects: true,
  vibration: true,
  largeTiles: false,
  autoWin: false,
  shareLocation: false,
  bots: 'steady' as AddBot[1],
  tipsSeen: [] as string[],
};

/** What this device remembers. */
export const prefs = $state({ ...defaults, ...recall<Partial<typeof defaults>>('prefs', {}) });

export function savePrefs(): void {
  // Only real choices are kept, so that the language goes on following the browser's.
  const chosen = Object.entries(prefs).filter(
    ([name, value]) => value !== defaults[name as keyof typeof defaults],
  );
  remember('prefs', Object.fromEntries(chosen));
}
