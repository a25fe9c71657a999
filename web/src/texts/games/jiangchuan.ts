import { choice, passedWin, type GameTexts } from './shape';

const cap = (n: number) =>
  choice(
    [`${n} 倍`, `×${n}`],
    [
      `番型相乘，最多算 ${n} 倍；五梅花至少 5 倍。`,
      `Patterns multiply up to ×${n}. A plum blossom is at least ×5.`,
    ],
  );

const kongPoints = (n: number) =>
  choice(
    [`${n} 分`, `${n} each`],
    [`胡牌的人每有一杠，三家各多给 ${n} 分。`, `Everyone pays ${n} more for each of the winner’s kongs.`],
  );

export const jiangchuan: GameTexts = {
  name: ['江川麻将', 'Jiangchuan'],
  shortName: ['江川', 'Jiangchuan'],
  blurb: [
    '云南玩法：能吃能碰，翻两张杠牌，杠上开花。',
    'From Yunnan: chows, two face-up kong tiles, and kong flowers.',
  ],
  options: {
    payment: {
      name: ['给分方式', 'Who pays'],
      values: {
        daizai: choice(
          ['带灾', 'All pay'],
          [
            '点炮的给 2 分，另两家各 1 分；自摸各给 3 分。',
            'The discarder pays 2 and the others 1. A self-draw is 3 from each.',
          ],
        ),
        baopao: choice(
          ['包炮', 'Discarder pays'],
          ['只有点炮的给 1 分；自摸各给 1 分。', 'Only the discarder pays, 1. A self-draw is 1 from each.'],
        ),
      },
    },
    cap: { name: ['封顶', 'Cap'], values: { 4: cap(4), 8: cap(8), 16: cap(16) } },
    kong_points: {
      name: ['杠分', 'Kong points'],
      values: {
        0: choice(
          ['不算', 'None'],
          ['杠本身不算分，只算杠上开花。', 'Kongs score only through a kong flower.'],
        ),
        1: kongPoints(1),
        2: kongPoints(2),
      },
    },
    passed_win: passedWin,
  },
};
