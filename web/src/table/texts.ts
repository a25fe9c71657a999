import { byId, pick, texts } from '../texts/define';
import { markName, verbName } from '../texts/scores';

export const t = texts({
  left: [(n: number) => `余 ${n} 张`, (n: number) => `${n} left`],
  leftShort: ['余', 'left'],
  faceUp: ['翻杠', 'Kong'],
  shown: ['翻开', 'Shown'],
  hit: ['中', '✓'],
  wild: ['万能牌', 'Wild'],
  declared: ['听', 'Ready'],
  away: ['离线', 'Away'],
  auto: ['托管', 'Auto'],
  online: ['在线', 'Online'],
  onTurn: ['正在出牌', 'On turn'],
  hand: ['你的手牌', 'Your tiles'],
  justDrawn: ['刚摸的', 'just drawn'],
  turnSideways: ['横屏', 'Turn'],
  turnUpright: ['竖屏', 'Turn'],
  river: [(name: string) => `${name}打出的牌`, (name: string) => `Discards of ${name}`],
  melds: [(name: string) => `${name}亮出的牌`, (name: string) => `Melds of ${name}`],
  rack: [(name: string) => `${name}的手牌`, (name: string) => `Tiles of ${name}`],
  aside: [(name: string) => `${name}胡的牌`, (name: string) => `Winning tiles of ${name}`],
});

const commonCall = byId({
  win: ['胡', 'Win'],
  self_draw: ['自摸', 'Self-draw'],
  kong: ['杠', 'Kong'],
  pung: ['碰', 'Pung'],
  chow: ['吃', 'Chow'],
  pass: ['过', 'Pass'],
  ready: ['报听', 'Declare'],
  discard: ['打', 'Discard'],
  take: ['拿', 'Take'],
  over: ['本局结束', 'The hand is over'],
  drawn: ['流局', 'Draw'],
});

/** A verb or a call, in the open game's word for it if it has one. */
export const callName = (id: string) => verbName(id) || commonCall(id);

export const listed = (words: string[]) => words.join(pick(['、', ', ']));

export const shownName = () => markName('shown') || t.shown;

export const wildName = () => markName('wild') || t.wild;
