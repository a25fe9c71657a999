import type { AchievementTexts } from '../achievements';

export default {
  declared: { name: ['报听', 'Ready!'], help: ['报听一次', 'Declare ready'] },
  sixty_points: {
    name: ['一把六十', 'Sixty at a stroke'],
    help: ['一局赢 60 分', 'Gain 60 points in one hand'],
    title: ['抠点高手', 'High Scorer'],
  },
  exposed_kong_win: {
    name: ['明杠开花', 'Open kong, lucky tile'],
    help: ['明杠后补牌胡', 'Win on an exposed kong’s tile'],
  },
  concealed_kong_win: {
    name: ['暗杠暗抠', 'Hidden kong, hidden win'],
    help: ['暗杠后补牌胡', 'Win on a concealed kong’s tile'],
    title: ['深藏不露', 'Dark Horse'],
  },
  dragon: {
    name: ['一条龙', 'Dragon'],
    help: ['牌型加倍时胡一条龙', 'Win with 1 to 9 of a suit, where patterns double'],
    title: ['一条龙', 'Dragon'],
  },
} satisfies AchievementTexts;
