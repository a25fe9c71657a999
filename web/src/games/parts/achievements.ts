/** The achievements that several games have. */

import type { AchievementTexts } from '../achievements';

export default {
  seven_pairs: { name: ['七对', 'Seven pairs'], help: ['胡七对', 'Win with seven pairs'] },
  pure_suit: { name: ['清一色', 'Pure suit'], help: ['胡清一色', 'Win in one suit'] },
  robbed_kong: {
    name: ['抢杠胡', 'Robbing a kong'],
    help: ['胡别人加杠的牌', 'Win on a tile added to a pung'],
    title: ['抢杠快手', 'Kong Robber'],
  },
} satisfies AchievementTexts;
