import type { GameCard } from '../shape';

export default {
  region: ['川渝', 'Southwest'],
  line: ['血战到底，一家胡了接着打', 'Drop a suit, and play on after a win'],
} satisfies GameCard;
