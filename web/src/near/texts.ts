import type { Pair } from '../protocol/types';
import { texts } from '../texts/define';

export const t = texts({
  title: ['位置和网络', 'Location and network'],
  home: [
    '大家都在同一个网络里，看来是聚在一起玩。',
    'Everyone is on the same network, as when playing at home.',
  ],
  homeShort: ['同一网络', 'One network'],
  listed: [
    '这桌显示在“附近的牌桌”里，陌生人也能找到并加入。',
    'This room is listed under Tables nearby, so strangers can find it and join.',
  ],
  warnings: [(n: number) => `${n} 项提醒`, (n: number) => (n === 1 ? '1 warning' : `${n} warnings`)],
  between: [
    ([one, other]: string[], what: string) => `${one}和${other}：${what}。`,
    ([one, other]: string[], what: string) => `${one} and ${other}: ${what}.`,
  ],
  near: ['离得很近', 'near'],
  unknown: ['距离未知', 'unknown'],
  within: [(km: number) => `${km} 公里内`, (km: number) => `≤ ${km} km`],
  far: ['不在一起', 'apart'],
  same: ['同一个网络', 'same address'],
  subnet: ['网络很接近', 'same subnet'],
  reason: [
    '共享位置后，同桌的人能看出有没有两个人坐在一起。别人只看到大致距离，看不到你在哪。位置只在页面打开时读取，不会保存。',
    'Sharing your location lets the table see whether two players sit together. Others get only a rough distance, never where you are. It is read only while this page is open, and never stored.',
  ],
});

export function warningOf([, , nearness, , network]: Pair): string {
  return [nearness === 'near' && t.near, (network === 'same' || network === 'subnet') && t[network]]
    .filter(Boolean)
    .join(' · ');
}
