import { pick, texts } from '../texts/define';

export const t = texts({
  notForSale: [
    '房卡全部免费发放，不出售，不能转让，也不能兑换。',
    'Room cards are given free. They are never sold, transferred or cashed.',
  ],
  comeBack: ['一局都没打完，房卡会退回。', 'Cards come back if the room closes before the first hand ends.'],
});

export const cardCount = (count: number) =>
  pick([`${count} 张房卡`, `${count} room card${count === 1 ? '' : 's'}`]);
