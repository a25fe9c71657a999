import { pick, type Pair } from '../texts/define';

const TITLES: Record<string, Pair> = {
  rising: ['牌桌新秀', 'Rising Star'],
  robbed_kong: ['抢杠快手', 'Kong Robber'],
  double_kong_flower: ['花开并蒂', 'Twin Flowers'],
  plum_blossom: ['五梅花', 'Plum Blossom'],
  ten_honours: ['十老头', 'Ten Elders'],
  thirteen_terminals: ['十三幺', 'Lucky Thirteen'],
  heavenly: ['天选之人', 'Heaven-sent'],
  earthly: ['地利人和', 'Earth-blessed'],
  sixty_points: ['抠点高手', 'High Scorer'],
  concealed_kong_win: ['深藏不露', 'Dark Horse'],
  dragon: ['一条龙', 'Dragon'],
  veteran: ['老牌友', 'Old Hand'],
  champion: ['常胜将军', 'Champion'],
  regular: ['座上常客', 'Regular'],
  challenger: ['挑战达人', 'Challenger'],
};

export const titleName = (id = '') => (Object.keys(TITLES).includes(id) ? pick(TITLES[id]) : '');
