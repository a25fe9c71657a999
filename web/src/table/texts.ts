import { byId, texts } from '../texts/define';

export const t = texts({
  left: [(n: number) => `余 ${n} 张`, (n: number) => `${n} left`],
  faceUp: ['翻杠', 'Kong tiles'],
  declared: ['听', 'Ready'],
  away: ['离线', 'Away'],
  auto: ['托管', 'Auto'],
  online: ['在线', 'Online'],
  onTurn: ['正在出牌', 'On turn'],
  hand: ['你的手牌', 'Your tiles'],
  justDrawn: ['刚摸的', 'just drawn'],
  discardsOf: [(name: string) => `${name}打出的牌`, (name: string) => `Discards of ${name}`],
  meldsOf: [(name: string) => `${name}亮出的牌`, (name: string) => `Melds of ${name}`],
});

export const callName = byId({
  win: ['胡', 'Win'],
  self_draw: ['自摸', 'Self-draw'],
  kong: ['杠', 'Kong'],
  pung: ['碰', 'Pung'],
  chow: ['吃', 'Chow'],
  pass: ['过', 'Pass'],
  ready: ['报听', 'Declare'],
  drawn: ['流局', 'Draw'],
});
