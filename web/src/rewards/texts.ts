import { texts } from '../texts/define';

/** The names of the pages under `/rewards`, by the second part of their address. */
export const pageName = texts({
  challenge: ['每日挑战', 'Daily challenge'],
  events: ['公告和活动', 'Events'],
  achievements: ['成就', 'Achievements'],
  looks: ['装扮', 'Wardrobe'],
  ranking: ['排行榜', 'Leaderboards'],
  profile: ['我的数据', 'My statistics'],
  cards: ['房卡明细', 'Card history'],
});
