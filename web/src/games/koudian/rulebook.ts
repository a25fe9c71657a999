import { basics, ceremonies, fewerSeats, ruling, say } from '../parts/rulebook';
import type { Rulebook } from '../shape';
import { wildcardChapter, wildcardExamples, withLots } from './wildcardRulebook';

const rulebook: Rulebook = (options) => ({
  chapters: [
    basics,
    {
      title: ['报听', 'Declaring ready'],
      points: [
        say(
          '不能吃，可以碰、杠。只有报了听才能胡。',
          'There are no chows, only pungs and kongs. Only a player who has declared can win.',
        ),
        say(
          '差一张就胡、听的牌点数又够时，扣着打出一张牌报听。这张牌别人看不见，也不能要。',
          'When you are one tile short and a wait is worth enough, declare by discarding face down. Nobody can see or claim that tile.',
        ),
        say(
          '报听以后不能碰，摸什么打什么，直到胡牌。',
          'From then on you cannot pung, and discard whatever you draw until you win.',
        ),
        ruling(
          '不强制报听。报听后只能杠刚摸到的或别人打出的牌，而且杠完以后，除了这种牌，听的牌不能变，点数仍要够。',
          'Nobody has to declare. Once declared, you may kong only the tile just drawn or a discard, and only if your other waits stay the same and one is still worth declaring.',
        ),
      ],
    },
    {
      title: ['点数', 'Values'],
      points: [
        say(
          '胡的那张牌是几，就是几点。1、2 点不能胡。',
          'A tile is worth its number. Ones and twos never win.',
          '12m 12p 12s',
        ),
        say('3、4、5 点只能自摸。', 'Threes, fours and fives win only by self-draw.', '345m 345p 345s'),
        say('6 点以上，点炮、自摸都能胡。', 'Six and up win on a discard too.', '6789p 17z'),
        ruling('字牌算 10 点。', 'An honour is worth 10.'),
        say(
          '其他人各给一份，一份就是点数；自摸翻倍，暗杠后摸到的也算自摸。',
          'Each other player pays a share, which is the value. A self-draw doubles it, as does the tile for a concealed kong.',
        ),
        say(
          '包胡：没报听的人点炮或被抢杠，每一份都由他出。',
          'An undeclared player who deals in, or whose kong is robbed, pays every share.',
        ),
        ruling(
          '明杠后摸到的牌要够 6 点才能胡，不翻倍，其他人各给一份。',
          'The tile for an exposed kong must be worth 6, is not doubled, and is paid one share each.',
        ),
        say(
          '四人打时，三家同时胡一张牌，流局。',
          'With four seats, if all three others win on one tile, the hand is drawn.',
        ),
        ruling(
          '其中有人不胡，就从点炮者的下家起，靠前的先胡。',
          'If one of them passes, the nearest claimant wins.',
        ),
      ],
    },
    {
      title: ['杠和留牌', 'Kongs and the end of the wall'],
      points: [
        say(
          '只要有人胡，全桌的杠都算分：一份是这张牌的点数，暗杠翻倍。',
          'When anyone wins, every kong scores for its owner. A share is the tile’s value, doubled if concealed.',
          '9999m',
        ),
        say(
          '牌墙最后留六墩，每开一杠多留一墩。最后一张只能自摸，不打出。',
          'Six stacks are never drawn, and one more for each kong. The last tile can only be won on by its drawer.',
        ),
        ruling(
          '杠分其他人各给一份。暗杠扣到这局结束。留牌之外至少还有 3 张才能杠。',
          'Each other player pays one share of a kong. A concealed kong stays face down to the end. A kong needs 3 tiles beyond the reserve.',
        ),
        say(
          '庄家胡牌或流局连庄，否则下家坐庄。庄轮回来算一圈。',
          'The dealer stays after winning or a draw; otherwise the deal passes to the right. A round ends when it comes back.',
        ),
      ],
    },
    wildcardChapter,
    fewerSeats,
    ceremonies,
  ],
  examples: withLots(options, [
    { title: ['自摸三筒', 'A self-drawn 3'], tiles: '123789m45p123s11z3p', told: {} },
    {
      title: ['报了听的人点炮六筒', 'A 6 from a declared player'],
      tiles: '123789m45p123s11z6p',
      told: { giver: 1, giver_declared: true },
    },
    {
      title: [
        '没报听的人点炮，你还有一个暗杠',
        'A 6 from an undeclared player, and you have a concealed kong',
      ],
      tiles: '123m45p123s11z6p',
      told: {
        giver: 1,
        melds: [
          { seat: 0, kind: 'concealed_kong', tile: '9m', giver: null, giver_declared: false, late: false },
        ],
      },
    },
    ...wildcardExamples(options),
  ]),
});

export default rulebook;
