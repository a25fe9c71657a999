import type { AchievementTexts } from '../achievements';

export default {
  all_pungs: { name: ['碰碰胡', 'All pungs'], help: ['胡碰碰胡', 'Win with four pungs or kongs'] },
  kong_flower: { name: ['杠上开花', 'Kong flower'], help: ['杠后补牌胡', 'Win on a kong’s tile'] },
  double_kong_flower: {
    name: ['双杠花', 'Double kong flower'],
    help: ['连杠两次后开花', 'A kong flower after two kongs in a row'],
    title: ['花开并蒂', 'Twin Flowers'],
  },
  plum_blossom: {
    name: ['杠上五梅花', 'Plum blossom'],
    help: ['杠上开花胡五筒', 'A kong flower on the five of dots'],
    title: ['五梅花', 'Plum Blossom'],
  },
  ten_honours: {
    name: ['十老头', 'Ten honours'],
    help: ['前十张全打字牌', 'Win by discarding ten honours'],
    title: ['十老头', 'Ten Elders'],
  },
  thirteen_terminals: {
    name: ['十三幺', 'Thirteen terminals'],
    help: ['前十三张全打幺九字牌', 'Win by discarding thirteen honours, ones and nines'],
    title: ['十三幺', 'Lucky Thirteen'],
  },
  heavenly: {
    name: ['天胡', 'Heavenly hand'],
    help: ['庄家出牌前就胡', 'As dealer, win before discarding'],
    title: ['天选之人', 'Heaven-sent'],
  },
  earthly: {
    name: ['地胡', 'Earthly hand'],
    help: ['闲家出牌前就胡', 'Not as dealer, win before discarding'],
    title: ['地利人和', 'Earth-blessed'],
  },
} satisfies AchievementTexts;
