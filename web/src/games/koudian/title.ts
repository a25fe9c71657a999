import type { GameTitle } from '../shape';

export default {
  name: ['山西抠点', 'Koudian'],
  shortName: ['抠点', 'Koudian'],
  order: 2,
  practiceLength: '1-rounds',
} satisfies GameTitle;
