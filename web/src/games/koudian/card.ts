import type { GameCard } from '../shape';

export default {
  region: ['山西', 'Shanxi'],
  line: ['先报听再胡，胡几点算几分', 'Declare first, and win the tile’s value'],
} satisfies GameCard;
