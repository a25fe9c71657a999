import type { AchievementTexts } from '../achievements';

export default {
  kong_draw_win: { name: ['杠后自摸', 'Lucky kong'], help: ['杠后补牌胡', 'Win on a kong’s tile'] },
  thirty_points: {
    name: ['一把三十', 'Thirty at a stroke'],
    help: ['一局赢 30 分', 'Gain 30 points in one hand'],
    title: ['马到成功', 'Horse Tamer'],
  },
  four_wilds: {
    name: ['四红中', 'Four Red Dragons'],
    help: ['拿到四个红中胡牌', 'Win with all four Red Dragons'],
    title: ['满堂红', 'All Red'],
  },
} satisfies AchievementTexts;
