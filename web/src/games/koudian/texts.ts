import { choice, passedWin, sharedPatterns, toggle } from '../parts/options';
import type { GameTexts } from '../shape';
import { hasWildcards } from './wildcards';

const readyMin = (n: number) =>
  choice(
    [`${n} 点`, `${n}`],
    [`听的牌里至少有一张够 ${n} 点，才能报听。`, `To declare, you need a wait worth at least ${n}.`],
    [`${n} 点报听`, `Declare on ${n}`],
  );

export default {
  presets: {
    standard: ['3点报听', 'Declare on 3'],
    common: ['6点报听带七对', 'Declare on 6, seven pairs'],
    wild: ['捉耗子', 'Wildcards'],
  },
  options: {
    ready_min: { name: ['报听起点', 'Least wait to declare'], values: { 3: readyMin(3), 6: readyMin(6) } },
    seven_pairs: toggle(
      ['七对', 'Seven pairs'],
      ['七对不能胡。', 'Seven pairs is no win.'],
      ['七对也能胡。', 'Seven pairs wins too.'],
    ),
    pattern_doubles: {
      ...toggle(
        ['牌型加倍', 'Pattern doubles'],
        ['只看点数，牌型不加倍。', 'Only the winning tile’s value counts.'],
        [
          '清一色、一条龙、七对各 2 倍，豪华七对 4 倍。',
          'Pure suit, dragon and seven pairs are ×2 each, luxury seven pairs ×4.',
        ],
      ),
      matters: (options) => !hasWildcards(options),
    },
    dealer_bonus: {
      name: ['带庄', 'Dealer bonus'],
      values: {
        0: choice(['不带', 'None'], ['庄家和闲家一样算。', 'The dealer pays and collects like anyone.']),
        5: choice(
          ['5 分', '5'],
          ['庄家和胡牌的人之间每份加 5 分。', 'Each share between the dealer and the winner is 5 more.'],
          ['带庄 5 分', 'Dealer bonus 5'],
        ),
      },
    },
    feeder_pays_kong: toggle(
      ['点杠包杠', 'Feeder pays the kong'],
      ['杠分每家各出一份。', 'Everyone pays one share of a kong.'],
      ['没报听就点杠，杠分由他一人出。', 'An undeclared player who feeds a kong pays every share.'],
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
    wild: {
      name: ['耗子', 'Wildcards'],
      values: {
        none: choice(
          ['不带', 'None'],
          ['没有耗子，每张牌只当它自己。', 'Every tile stands only for itself.'],
        ),
        any: choice(
          ['捉耗子', 'Any kind'],
          [
            '每局随机定一种牌当耗子，胡牌时能顶任何一张。',
            'Each hand, one kind is drawn by lot. In a winning shape it stands for any tile.',
          ],
          ['捉耗子', 'One wild kind'],
        ),
        honour: choice(
          ['风耗子', 'An honour'],
          ['耗子只从东南西北中发白里出。', 'The wild kind is one of the seven honours.'],
          ['风耗子', 'A wild honour'],
        ),
        double: choice(
          ['双耗子', 'Two kinds'],
          [
            '随机定一种牌，它和它的下一张都是耗子。',
            'A kind is drawn by lot, and both it and the next are wild.',
          ],
          ['双耗子', 'Two wild kinds'],
        ),
      },
    },
    wild_pair_discard: {
      ...toggle(
        ['耗子吊能接炮', 'Lone wildcard wins on discards'],
        ['单吊耗子只能自摸。', 'A hand that waits with a spare wildcard wins only by self-draw.'],
        [
          '单吊耗子也能胡别人打的牌。',
          'A hand that waits with a spare wildcard may win on another’s tile too.',
        ],
      ),
      matters: hasWildcards,
    },
  },
  patterns: {
    ...sharedPatterns,
    luxury_seven_pairs: ['豪华七对', 'Luxury seven pairs'],
    dragon: ['一条龙', 'Dragon'],
    wild_pair: ['耗子吊', 'Lone wildcard'],
  },
  endings: {
    exposed_kong: ['明杠开花', 'Win on a kong’s tile'],
    three_winners: ['三家同时胡一张牌，不算分。', 'Three players claimed one tile. Nobody pays.'],
  },
  reasons: {
    exposed_kong: ['明杠开花', 'Kong’s tile'],
    liable: ['没报听，包胡', 'Undeclared, pays for all'],
    dealer_bonus: ['带庄', 'Dealer bonus'],
    fed_kong: ['点杠包杠', 'Fed the kong'],
    liable_kong: ['包杠', 'Liable for the kong'],
  },
  refusals: {
    not_declared: ['没报听，不能胡', 'Only a declared player can win'],
    never_wins: ['1、2 点不能胡', 'Ones and twos never win'],
    self_draw_only: ['不到 6 点，只能自摸', 'Under 6: self-draw only'],
    wild_pair_draw_only: ['耗子吊只能自摸', 'A lone wildcard wins only by self-draw'],
    wildcard: ['别人打的耗子不能胡', 'Nobody wins on another player’s wildcard'],
    cannot_declare: ['听的牌点数不够，不能报听', 'No wait is worth enough to declare'],
    kong_changes_waits: [
      '这个杠改了听口，报听后不能杠',
      'That kong changes the waits, so it cannot follow a declaration',
    ],
    which_kong: ['请选一下胡的牌是哪个杠补来的', 'Say which kong gave the winning tile'],
    no_wait: ['这手牌没有能胡的听口', 'This hand has no wait to win on'],
  },
  questions: { ready: ['选一张扣下', 'Pick a tile to lay face down'] },
  marks: { wild: ['耗子', 'Wild'] },
} satisfies GameTexts;
