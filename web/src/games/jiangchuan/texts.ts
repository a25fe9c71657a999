import { choice, named, passedWin, sharedPatterns } from '../parts/options';
import type { GameTexts } from '../shape';

const cap = (n: number) =>
  choice(
    [`${n} 倍`, `×${n}`],
    [
      `番型相乘，最多算 ${n} 倍；五梅花至少 5 倍。`,
      `Patterns multiply up to ×${n}. A plum blossom is at least ×5.`,
    ],
    [`封顶 ${n} 倍`, `Cap ×${n}`],
  );

const kongPoints = (n: number) =>
  choice(
    [`${n} 分`, `${n} each`],
    [`胡牌的人每有一杠，其他人各多给 ${n} 分。`, `Everyone pays ${n} more for each of the winner’s kongs.`],
    [`杠分 ${n} 分`, `Kongs ${n} each`],
  );

export default {
  skipClaims: ['自动不吃不碰', 'Skip chows and pungs'],
  options: {
    payment: {
      name: ['计分方式', 'Who pays'],
      values: {
        daizai: named(
          ['带灾', 'All pay'],
          [
            '点炮的给 2 分，其他人各 1 分；自摸各给 3 分。',
            'The discarder pays 2 and the others 1. A self-draw is 3 from each.',
          ],
        ),
        baopao: named(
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
  patterns: {
    ...sharedPatterns,
    all_pungs: ['碰碰胡', 'All pungs'],
    kong_flower: ['杠上开花', 'Kong flower'],
    double_kong_flower: ['双杠花', 'Double kong flower'],
    triple_kong_flower: ['三杠花', 'Triple kong flower'],
    plum_blossom: ['杠上五梅花', 'Plum blossom'],
    heavenly: ['天胡', 'Heavenly hand'],
    earthly: ['地胡', 'Earthly hand'],
    ten_honours: ['十老头', 'Ten honours'],
    thirteen_terminals: ['十三幺', 'Thirteen terminals'],
  },
  questions: { take: ['选一张补牌', 'Take a kong tile'] },
} satisfies GameTexts;
