import type { GameTitle } from '../shape';

export default {
  name: ['红中麻将', 'Red Dragon'],
  shortName: ['红中', 'Red Dragon'],
  order: 4,
  practiceLength: '4-hands',
} satisfies GameTitle;
