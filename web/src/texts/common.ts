import type { Profile } from '../protocol/types';
import { byId, pick, texts, type Pair } from './define';

export const common = texts({
  name: ['牌友', 'Paiyou'],
  invitation: [
    (code: string) => `来打麻将！房间号 ${code}`,
    (code: string) => `Come and play mahjong! Room ${code}`,
  ],
  home: ['首页', 'Home'],
  back: ['返回', 'Back'],
  close: ['关闭', 'Close'],
  cancel: ['取消', 'Cancel'],
  retry: ['再试一次', 'Try again'],
  loading: ['正在加载…', 'Loading…'],
  offline: ['连不上服务器，请检查网络。', 'The server cannot be reached. Check your network.'],
  broken: [
    '页面出了点问题，牌局不会丢。请再试一次。',
    'Something went wrong on this page. Your match is safe.',
  ],
  guide: ['怎么玩', 'How to play'],
  learn: ['学打麻将', 'Learn to play'],
  queued: ['网络断了，连上后会自动发出。', 'You are offline. It will be sent when you are back.'],
  copied: ['已复制', 'Copied'],
  copyByHand: ['没能复制，请长按文字手动复制。', 'Copying failed. Press and hold the text to copy it.'],
  nickname: ['你的昵称', 'Your nickname'],
  rules: ['玩法规则', 'Rules'],
  about: ['关于', 'About'],
  rewards: ['签到和活动', 'Rewards'],
  challenge: ['每日挑战', 'Daily challenge'],
  game: ['玩法', 'Game'],
  dealer: ['庄', 'Dealer'],
  departed: ['已删除', 'Deleted'],
  roomCode: ['房号', 'Room'],
});

export const botLevel = byId({
  casual: ['新手', 'Casual'],
  steady: ['熟手', 'Steady'],
  expert: ['高手', 'Expert'],
});

const BOT_NAMES: Pair[] = [
  ['电脑小梅', 'Bot Plum'],
  ['电脑小兰', 'Bot Orchid'],
  ['电脑小竹', 'Bot Bamboo'],
  ['电脑小菊', 'Bot Daisy'],
];

export function nameOf(profile: Profile | null): string {
  return profile?.bot ? pick(BOT_NAMES[profile.avatar]) : profile?.name || common.departed;
}

export const spacedCode = (code: string) => `${code.slice(0, 3)} ${code.slice(3)}`;
