import type { GameTitle } from '../shape';

export default {
  name: ['四川麻将', 'Sichuan'],
  shortName: ['四川', 'Sichuan'],
  order: 3,
  practiceLength: '4-hands',
} satisfies GameTitle;
