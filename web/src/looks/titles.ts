import { achievementWords } from '../games/achievements';
import { pick, type Pair } from '../texts/define';

const TITLES: Record<string, Pair> = {
  ...achievementWords('title'),
  rising: ['牌桌新秀', 'Rising Star'],
  veteran: ['老牌友', 'Old Hand'],
  champion: ['常胜将军', 'Champion'],
  regular: ['座上常客', 'Regular'],
  challenger: ['挑战达人', 'Challenger'],
};

export const titleName = (id = '') => (Object.keys(TITLES).includes(id) ? pick(TITLES[id]) : '');
