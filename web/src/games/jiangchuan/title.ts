import type { GameTitle } from '../shape';

export default {
  name: ['江川麻将', 'Jiangchuan'],
  shortName: ['江川', 'Jiangchuan'],
  order: 1,
  practiceLength: '4-hands',
} satisfies GameTitle;
