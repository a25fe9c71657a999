import { choice, passedWin, toggle, type GameTexts } from './shape';

const readyMin = (n: number) =>
  choice(
    [`${n} 点`, `${n}`],
    [`听的牌里至少有一张够 ${n} 点，才能报听。`, `To declare, you need a wait worth at least ${n}.`],
  );

export const koudian: GameTexts = {
  name: ['山西抠点', 'Koudian'],
  shortName: ['抠点', 'Koudian'],
  blurb: [
    '山西玩法：不能吃，先报听再胡，胡几点算几分。',
    'From Shanxi: no chows. Declare first, and win the tile’s value.',
  ],
  mustDeclare: true,
  options: {
    ready_min: { name: ['报听起点', 'Least wait to declare'], values: { 3: readyMin(3), 6: readyMin(6) } },
    seven_pairs: toggle(
      ['七对', 'Seven pairs'],
      ['七对不能胡。', 'Seven pairs is no win.'],
      ['七对也能胡。', 'Seven pairs wins too.'],
    ),
    pattern_doubles: toggle(
      ['牌型加倍', 'Pattern doubles'],
      ['只看点数，牌型不加倍。', 'Only the winning tile’s value counts.'],
      [
        '清一色、一条龙、七对各 2 倍，豪华七对 4 倍。',
        'Pure suit, dragon and seven pairs are ×2 each, luxury seven pairs ×4.',
      ],
    ),
    dealer_bonus: {
      name: ['带庄', 'Dealer bonus'],
      values: {
        0: choice(['不带', 'None'], ['庄家和闲家一样算。', 'The dealer pays and collects like anyone.']),
        5: choice(
          ['5 分', '5'],
          ['庄家和胡牌的人之间每份加 5 分。', 'Each share between the dealer and the winner is 5 more.'],
        ),
      },
    },
    feeder_pays_kong: toggle(
      ['点杠包杠', 'Feeder pays the kong'],
      ['杠分三家各出一份。', 'Everyone pays one share of a kong.'],
      ['没报听就点杠，三份杠分一人出。', 'An undeclared player who feeds a kong pays all three shares.'],
    ),
    liable_pays_kongs: toggle(
      ['包胡包杠', 'Liable player pays kongs'],
      ['包胡的人只包胡牌的分。', 'An undeclared discarder pays for all on the win only.'],
      [
        '包胡的人还包全桌的杠分，自己的杠不算。',
        'An undeclared discarder also pays for every kong, and their own score nothing.',
      ],
    ),
    passed_win: passedWin,
  },
};
