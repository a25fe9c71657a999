import type { ToldMeld } from '../../protocol/types';
import { ceremonies, ruling, say, setsAndPair } from '../parts/rulebook';
import type { Chapter, Example, Rulebook, Options } from '../shape';
import { hasVoids } from './options';

const meld = (kind: ToldMeld['kind'], tile: string) => ({ seat: 0, kind, tile }) as ToldMeld;

const beforePlay = (options: Options): Chapter => ({
  title: ['基本打法', 'The basics'],
  points: [
    hasVoids(options)
      ? say(
          '108 张牌：万、筒、条，各四张，没有字牌。',
          'There are 108 tiles: the three suits, and no honours.',
          '159m 159p 159s',
        )
      : say(
          '两房只用 72 张牌：筒和条，各四张。',
          'With two suits there are 72 tiles: dots and bamboo.',
          '159p 159s',
        ),
    setsAndPair('123p 456p 789s 222s 99p'),
    say(
      '七对也能胡。不能吃，可以碰、杠。',
      'Seven pairs wins too. There are no chows, only pungs and kongs.',
    ),
    ...(options.swap
      ? [
          say(
            '换三张：起手每人选三张同花色的牌。都选好以后，一起换给下家、对家或上家，给谁每局随机定。',
            'Swap three: everyone picks three tiles of one suit. When all have picked, they go the same number of seats to the right, which is drawn by lot.',
            '147s',
          ),
        ]
      : []),
    ...(hasVoids(options)
      ? [
          say(
            '定缺：每人选一门不要的花色，都选好才亮出来。缺门的牌要先打完，不能碰、杠，手里还有就不能胡。',
            'The void: everyone names a suit, and all are shown together. You must discard it first, may never pung or kong it, and cannot win while you hold any.',
          ),
        ]
      : []),
  ],
});

const winning: Chapter = {
  title: ['血战到底和血流成河', 'Playing on after a win'],
  points: [
    say(
      '血战到底：胡了的人下场，不再给分，也不再收分。其他人接着打，直到只剩一家或牌摸完。',
      'Bloody battle: a winner leaves the hand, and pays and collects no more. The others play on until one is left or the wall is empty.',
    ),
    say(
      '血流成河：胡的牌放在一边，人不下场，打到牌摸完。胡过以后不能碰，摸什么打什么，能胡就必须胡；不改听口才能杠。',
      'River of blood: the winning tile is set aside, and all play until the wall is empty. A winner cannot pung, discards what they draw, must take every win, and may kong only if the waits stay the same.',
    ),
    say(
      '一炮多响：几家胡同一张牌，都算胡。胡的那张和分数当场亮出，手牌到这局结束才亮。',
      'All who claim a win on one tile win. The tile and the payments are shown at once, and the winner’s hand only at the end.',
    ),
    say(
      '第一个胡的人下局坐庄；第一次就是一炮多响，点炮的人坐庄。没人胡就连庄。',
      'The first winner deals next or, if that win was shared, its giver. With no winner the dealer stays.',
    ),
    ruling(
      '血流成河里庄家起手就胡，按万、筒、条从小到大排，把最后一张放在一边。',
      'In River of blood, a dealer who wins before drawing sets aside the last tile, in the order characters, dots, bamboo.',
    ),
  ],
};

const fan = (options: Options): Chapter => ({
  title: ['番数', 'Fan'],
  points: [
    say(
      `平胡 1 分，每多一番翻一倍，最多 ${options.cap} 分。点炮一家给，自摸还在打的每家都给。`,
      `A plain win is worth 1, and each fan doubles it, up to ${options.cap}. A discarder pays alone. For a self-draw, each player still in the hand pays.`,
    ),
    say(
      '对对胡 1 番：四组都是三张一样的或杠。',
      'All pungs, 1 fan: four pungs or kongs.',
      '222p 777p 333s 888s 99s',
    ),
    say('金钩钓再加 1 番：碰杠四次，手里只剩一张单钓。', 'Golden hook, 1 more: all four sets are melds.'),
    say('清一色 2 番：全是一种花色。', 'Pure suit, 2 fan: one suit only.', '123s 345s 678s 999s 22s'),
    say(
      '七对 2 番。四张一样的算两对，还带一根。',
      'Seven pairs, 2 fan. Four alike are two pairs, and a root.',
      '1133p 5555p 224499s',
    ),
    say(
      '根，每根 1 番：四张一样的牌，杠没杠都算。',
      'Root, 1 fan each: four of a kind, konged or not.',
      '555p 567p',
    ),
    say(
      '各加 1 番：杠上花（杠后补牌胡）、杠上炮（胡别人杠后打的牌）、抢杠（胡别人补杠的牌）、海底（牌墙摸完时胡）。',
      '1 fan each: a win on your kong’s tile, on the discard after another’s kong, on a tile added to a pung, or with the wall empty.',
    ),
    ...(options.outside_258
      ? [
          say(
            '带幺九 2 番：每组牌和将都带 1 或 9。',
            'Ones and nines, 2 fan: a 1 or 9 in every set and the pair.',
            '123p 789p 111s 789s 99p',
          ),
          say(
            '将对再加 2 番：全是 2、5、8 的对对胡。',
            'Twos, fives and eights, 2 more: all pungs of those alone.',
            '222p 555p 222s 888s 55s',
          ),
        ]
      : []),
    ...(options.concealed_simples
      ? [
          say(
            '门清 1 番：没碰过，也没明杠。中张 1 番：没有 1 和 9。',
            'Concealed, 1 fan: no meld but concealed kongs. No ones or nines, 1 fan.',
          ),
        ]
      : []),
    ...(options.heavenly
      ? [
          say(
            '天胡、地胡按封顶算：没打过牌、没碰杠就自摸。',
            'A self-draw before your first discard, with no meld, is worth the limit.',
          ),
        ]
      : []),
  ],
});

const kongs: Chapter = {
  title: ['刮风下雨', 'Kongs: wind and rain'],
  points: [
    say(
      '杠分当场就给。直杠（刮风）：点杠的人给 2 分。弯杠（刮风）：每家给 1 分，不是刚摸到就杠的不算分。暗杠（下雨）：每家给 2 分。',
      'Kongs are paid at once. A claimed kong: 2 from its discarder. An added kong: 1 from each, and only if its tile was just drawn. A concealed kong: 2 from each.',
      '7777s',
    ),
    say(
      '暗杠也要亮牌。杠后从牌墙前面补牌，牌摸完了不能杠。',
      'A concealed kong lies face up. Its tile comes from the front of the wall, so a kong needs one left.',
    ),
    say(
      '呼叫转移：杠完就点炮，这个杠收的分转给胡牌的人。',
      'If you deal in straight after a kong, what it earned goes to the winner.',
    ),
    ruling(
      '杠上炮遇到一炮多响，杠分不转移，退给各家。',
      'If several win on that tile, it goes back to those who paid it.',
    ),
  ],
};

const emptyWall = (options: Options): Chapter => ({
  title: ['牌摸完了', 'When the wall is empty'],
  points: [
    ...(hasVoids(options) && options.flower_pig
      ? [
          say(
            `查花猪：手里还有缺门牌的，赔给还在打的、不是花猪的每家 ${options.cap} 分，不再查大叫。`,
            `Flower pig: whoever still holds their void pays ${options.cap} to each player in the hand who does not, instead of the next payment.`,
          ),
        ]
      : []),
    say(
      '查大叫：没听牌的赔给听牌的每家，按对方最大能胡的分算。听的牌已经没有了，也算听牌。',
      'Whoever is not ready pays each ready player the value of their best wait. A wait with no copy left still counts.',
    ),
    say(
      '退税：没听牌的，把收到的杠分退回去。',
      'Whoever is not ready also returns all that their kongs earned.',
    ),
  ],
});

const examples: Example[] = [
  { title: ['平胡，别人点炮', 'A plain win on a discard'], tiles: '123789p45678s11p9s', told: { giver: 1 } },
  {
    title: ['对对胡自摸', 'All pungs, self-drawn'],
    tiles: '777p33399s88s8s',
    told: { melds: [meld('pung', '2p')] },
  },
  {
    title: ['七对带一根，别人点炮', 'Seven pairs with a root, on a discard'],
    tiles: '11335555p22449s9s',
    told: { giver: 1 },
  },
  {
    title: ['清一色杠上花，带一根', 'Pure suit and a root, on the kong’s tile'],
    tiles: '1233456722s8s',
    told: { melds: [meld('concealed_kong', '9s')], kongs_before: 1 },
  },
];

const rulebook: Rulebook = (options) => ({
  chapters: [beforePlay(options), winning, fan(options), kongs, emptyWall(options), ceremonies],
  examples,
});

export default rulebook;
