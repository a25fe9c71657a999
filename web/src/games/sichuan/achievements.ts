import type { AchievementTexts } from '../achievements';

export default {
  root: { name: ['带根', 'Rooted'], help: ['胡牌时带根', 'Win with a root'] },
  kong_shot: {
    name: ['杠上炮', 'Shot after a kong'],
    help: ['胡别人杠后打出的牌', 'Win on the discard after a kong'],
  },
  three_wins: {
    name: ['一局三胡', 'Three in one hand'],
    help: ['血流成河一局胡三次', 'Win three times in one hand'],
    title: ['一局三胡', 'Hat Trick'],
  },
  golden_hook: {
    name: ['金钩钓', 'Golden hook'],
    help: ['碰杠四次后单钓胡', 'Win with four melds'],
    title: ['金钩钓', 'Golden Hook'],
  },
  last_tile: {
    name: ['海底', 'Last tile'],
    help: ['牌墙摸完时胡牌', 'Win with the wall empty'],
    title: ['海底捞月', 'Moon Catcher'],
  },
} satisfies AchievementTexts;
