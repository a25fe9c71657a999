import type { GameCard } from '../shape';

export default {
  region: ['湖南', 'Hunan'],
  line: ['红中当赖子，自摸再扎码', 'Wildcards, self-draws and horses'],
} satisfies GameCard;
