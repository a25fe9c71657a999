import type { Profile } from '../protocol/types';
import { nameOf } from '../texts/common';

const COLOURS = ['#26807a', '#a84f8e', '#3a6db4', '#a85f2c', '#7658b8', '#b8454b', '#5d7d24', '#8a6d12'];
const BOT_COLOURS = ['#8c5565', '#5c6394', '#47765a', '#7f6c3c'];
const ZODIAC = [...'🐭🐮🐯🐰🐲🐍🐴🐑🐵🐔🐶🐷'];

export const AVATARS = [...COLOURS, ...ZODIAC].map((_, avatar) => avatar);

export function avatarColour(profile: Profile | null): string {
  return profile?.bot ? BOT_COLOURS[profile.avatar] : COLOURS[(profile?.avatar ?? 0) % COLOURS.length];
}

/** An animal, or else the character that a name goes by: 李 for 老李, A for Anna. */
export function avatarSign(profile: Profile | null): string {
  if (profile && profile.avatar >= COLOURS.length) return ZODIAC[profile.avatar - COLOURS.length];
  // A bot's English name is its last word.
  const name = [...nameOf(profile).replace(profile?.bot ? /.* / : '', '')];
  return /^\p{Script=Han}+$/u.test(name.join('')) ? name[name.length - 1] : name[0].toUpperCase();
}

export const photoAddress = (hash: string) => `/api/photos/${hash}`;
