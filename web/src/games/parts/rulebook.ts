/** Chapters that several games share, and the means to write more. */

import type { Chapter, Point } from '../shape';

export const say = (chinese: string, english: string, tiles?: string): Point => ({
  text: [chinese, english],
  tiles,
});

export const ruling = (chinese: string, english: string): Point => ({
  text: [chinese, english],
  ruling: true,
});

export const setsAndPair = (tiles: string) =>
  say(
    '轮到你就摸一张、打一张。凑齐四组牌加一对将，就能胡。一组是三张一样的、一个杠，或同花色的三张连牌。',
    'On your turn, draw a tile and discard one. Four sets and a pair win. A set is three alike, a kong of four, or a run of three in one suit.',
    tiles,
  );

export const basics: Chapter = {
  title: ['基本打法', 'The basics'],
  points: [
    say(
      '136 张牌：万、筒、条和七种字牌，各四张，没有花牌。',
      'There are 136 tiles: characters, dots, bamboo and seven honours, four of each. No flowers.',
      '19m 15p 19s 1567z',
    ),
    setsAndPair('123m 456p 789s 777z 22p'),
    say(
      '几家同时要一张牌时，胡最先，其次碰、杠。几家都能胡，从点炮者的下家起，靠前的先胡（截胡）。',
      'When several want a discard, a win comes first, then a kong or pung. Of several wins, the next in turn takes it.',
    ),
    say(
      '杠有暗杠（手里四张）和明杠。碰过的牌再加一张时，别人可以抢杠胡。',
      'A kong is concealed (four in hand) or exposed. When you add a tile to your pung, another player may rob it to win.',
    ),
    ruling(
      '手里三张可以杠别人打出的牌。暗杠不能抢。七对里四张一样的算两对。',
      'Three in hand may kong a discard. A concealed kong cannot be robbed. In seven pairs, four alike are two pairs.',
    ),
    say('流局不算分，杠也不算。', 'A drawn hand pays nothing, kongs included.'),
  ],
};

export const ceremonies: Chapter = {
  title: ['掷骰和搬风', 'Dice and seats'],
  points: [
    say(
      '开场各掷两颗骰子，点大的坐庄。每局掷两次骰子决定从哪里开牌。',
      'Everyone rolls two dice, and the highest deals first. Each hand, two rolls say where the wall is broken.',
    ),
    say(
      '再来一场时搬风：最后胡牌的人掷骰，大家摸风牌换座，东风坐庄。',
      'For a rematch the last winner rolls, everyone draws a wind for a new seat, and East deals.',
    ),
    ruling(
      '掷骰点数相同就再掷。搬风两次都从掷骰人数起；没人胡过就由最后的庄家掷。',
      'Ties roll again. Both counts for seats start at the roller, who is the last dealer if nobody won.',
    ),
  ],
};

export const fewerSeats: Chapter = {
  title: ['两人、三人怎么打', 'With two or three players'],
  points: [
    say(
      '牌一张不少，留牌和每份的分数都不变，只是给分的人少了。',
      'No tile is taken out, and the reserve and the amounts stay the same. There are only fewer to pay.',
    ),
    say(
      '一个人包全桌时，除了胡牌的人，有几家就出几份。两个人打，对方既是上家也是下家。',
      'Whoever pays for all pays one share for each seat but the receiver’s. With two, the other player is both before and after you.',
    ),
  ],
};
