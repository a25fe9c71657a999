import type { GameCard } from '../shape';

export default {
  region: ['云南', 'Yunnan'],
  line: ['能吃能碰，杠后两张任选', 'Chows, and a choice of two kong tiles'],
} satisfies GameCard;
