import { kindsOf } from '../parts/kinds';
import { choice, passedWin, sharedPatterns, toggle } from '../parts/options';
import type { GameTexts } from '../shape';

const horses = (n: number) =>
  choice(
    [`${n} 个码`, `${n}`],
    [
      `胡牌后翻 ${n} 张，手里没红中多翻一张。每中一个码，每家多给 2 分。`,
      `A win turns up ${n} tiles, and one more with no Red Dragon in hand. Each hit adds 2 to a share.`,
    ],
    [`扎 ${n} 个码`, `${n} horses`],
  );

export default {
  options: {
    horses: {
      name: ['扎码', 'Horses'],
      values: {
        2: horses(2),
        4: horses(4),
        6: horses(6),
        1: choice(
          ['一码全中', 'One, by its number'],
          [
            '只翻一张，是几就算中几个码，红中算 10 个。',
            'One tile is as many hits as its number. A Red Dragon is 10.',
          ],
          ['一码全中', 'One horse, by its number'],
        ),
        0: choice(['不扎码', 'None'], ['胡牌后不翻牌。', 'No tile is turned up.'], ['不扎码', 'No horses']),
      },
    },
    seven_pairs: toggle(
      ['七对', 'Seven pairs'],
      ['七对不能胡。', 'Seven pairs is no win.'],
      ['七对也能胡，分数一样。', 'Seven pairs wins too, for the same points.'],
    ),
    robbing: toggle(
      ['抢杠胡', 'Robbing a kong'],
      ['只能自摸。', 'Only a self-draw wins.'],
      [
        '别人补杠的牌可以抢来胡，由他一人包。',
        'A tile added to a pung may be won on. Its owner pays for all.',
      ],
    ),
    passed_win: { ...passedWin, matters: (options) => options.robbing !== false },
  },
  patterns: { ...sharedPatterns, four_wilds: ['四红中', 'Four Red Dragons'] },
  reasons: {
    horse: ['中码', 'Horse'],
    claimed_kong: ['点杠', 'Claimed kong'],
    added_kong: ['补杠', 'Added kong'],
  },
  glossary: {
    four_wilds: ['拿齐四个红中，不成牌也能胡。', 'All four win, whatever the other tiles are.'],
    horse: [
      '胡牌后翻出的码，每中一个，每份多 2 分。',
      'Each hit among the tiles turned up adds 2 to a share.',
    ],
    robbed_kong: ['被抢杠的人替每一家出。', 'Whoever is robbed pays every share.'],
  },
  refusals: {
    self_draw_only: ['红中麻将不能接炮', 'Nobody wins on a discard'],
    no_robbing: ['这桌不能抢杠胡', 'This table allows no robbing of kongs'],
    wildcard: ['别人的红中不能胡', 'Nobody wins on another player’s Red Dragon'],
    too_many_shown: ['码翻多了', 'That is more horses than are due'],
  },
  questions: { late: ['不是刚摸到就杠的（不算分）', 'Its tile was not just drawn (it scores nothing)'] },
  marks: { wild: ['赖子', 'Wild'], shown: ['扎码', 'Horses'] },
  tally: () => ({ kinds: [...['m', 'p', 's'].flatMap(kindsOf), '7z'], feeder: true, noDealer: true }),
} satisfies GameTexts;
