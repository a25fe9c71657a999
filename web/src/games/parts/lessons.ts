/** The words for the stages that several games share. */

import type { Lesson, Line } from '../shape';

type More = Omit<Line, 'words' | 'move'>;

export const tell = (chinese: string, english: string, more: More = {}): Line => ({
  words: [chinese, english],
  ...more,
});

export const ask = (move: string, chinese: string, english: string, more: More = {}): Line => ({
  ...tell(chinese, english, more),
  move,
});

/** `aside` is said once the suits have been shown. */
export const turns = (...aside: Line[]): Lesson => ({
  title: ['认牌和出牌', 'Tiles and turns'],
  lines: [
    tell(
      '最下面是你的牌，别人看不见。咱们先认一认。',
      'Your tiles are at the bottom. Nobody else can see them.',
    ),
    tell('变黄的这些叫“万”，从一万到九万。', 'The yellow ones are characters. They run from one to nine.', {
      lit: '12356799m',
    }),
    tell('画圆圈的叫“筒”。几个圈，就是几筒。', 'Those with circles are dots. Count the circles.', {
      lit: '2237p',
    }),
    tell('画竹子的叫“条”。每种牌都有四张。', 'Those with sticks are bamboo. There are four of every tile.', {
      lit: '29s',
    }),
    ...aside,
    ask(
      'discard 9s',
      '该你出牌了。点一下最后那张九条，再点一下，就打出去了。',
      'Your turn. Tap your last tile, 9 bamboo. Then tap it again to discard it.',
    ),
    tell(
      '又轮到你，自动摸了一张八筒。它和七筒挨着，留下。',
      'Your turn again, and you drew 8 dots. It goes with your 7, so keep it.',
      { lit: '78p' },
    ),
    ask(
      'discard 2s',
      '哪一张孤零零的，跟谁都不挨着？点两下，打掉它。',
      'Which tile is all alone, with no neighbour? Tap it twice.',
      {
        hint: ['二条没有伴。点两下二条。', 'The 2 bamboo is alone. Tap it twice.'],
      },
    ),
    tell(
      '打麻将就是这样：摸一张，打一张，留下有伴的牌。',
      'That is mahjong: draw one, discard one, and keep what goes together.',
    ),
  ],
});

export const winningShape: Line[] = [
  tell('谁先凑齐四组牌加一对，谁就赢了，这叫“胡”。', 'You win by making four sets and a pair.'),
  tell('同一门的三张连着，算一组。比如一二三万。', 'Three in a row of one suit are a set, like 1, 2, 3.', {
    lit: '123m',
  }),
  tell('五六七万，也是一组。', 'So are 5, 6, 7.', { lit: '567m' }),
  tell('三张一样的，也算一组。', 'Three alike are a set too.', { lit: '222p' }),
  tell('两张一样的是一对，也叫“将”。', 'Two alike are your pair.', { lit: '99m' }),
  tell(
    '七八筒再来个六筒或九筒就齐了。只差一张，叫“听牌”。',
    'Your 7 and 8 dots need a 6 or a 9. One tile from a win, you are “ready”.',
    { lit: '78p' },
  ),
];

export const discardSpare = ask(
  'discard 5s',
  '有一张是多余的。找到它，点两下打出去。',
  'One tile is of no use. Find it, and tap it twice.',
  {
    hint: ['多余的是五条。点两下五条。', 'The spare one is 5 bamboo. Tap it twice.'],
  },
);

export const winByDraw = ask(
  'win',
  '摸到九筒，凑齐了！点红色的“胡”。',
  'You drew 9 dots, and your hand is complete! Tap the red “Win”.',
  { lit: '789p' },
);

/** For a game in which a plain self-draw is `share` points from each. */
export const winning = (share: number): Lesson => ({
  title: ['怎样算胡', 'What wins'],
  lines: [
    ...winningShape,
    discardSpare,
    winByDraw,
    tell(
      `自己摸到的叫“自摸”。每家给你 ${share} 分，一共 ${3 * share} 分。`,
      `Drawing it yourself is a self-draw. Each pays you ${share} points: ${3 * share} points in all.`,
      { nets: [3 * share, -share, -share, -share] },
    ),
  ],
});

/** `kongPays` is said straight after the kong. */
export const pungAndKong = (kongPays: Line): Lesson => ({
  title: ['碰、杠和过', 'Pung, kong and pass'],
  lines: [
    ask(
      'discard 9s',
      '别人打的牌，有时你也能要。先点两下九条，打出去。',
      'Sometimes you may take another’s discard. First tap 9 bamboo twice.',
    ),
    ask(
      'pung',
      '对面打了六万，你正好有两张。点“碰”，凑成一组。',
      'Someone threw 6 characters, and you hold two. Tap “Pung” to make a set.',
      { lit: '66m' },
    ),
    ask(
      'discard 2s',
      '碰来的一组要亮出来。碰完不摸牌，直接打一张：打二条。',
      'That set lies face up. After a pung you draw nothing. Discard 2 bamboo.',
    ),
    ask(
      'kong',
      '右边打了二筒，你有三张。点“杠”，四张算一组。',
      'Someone threw 2 dots, and you hold three. Tap “Kong”: all four are one set.',
      { lit: '222p' },
    ),
    kongPays,
    ask(
      'discard 5s',
      '杠完会补一张牌。补来的五条没用，打掉它。',
      'A kong gives you another tile. This 5 bamboo is no use, so discard it.',
    ),
    ask(
      'pass',
      '五筒也能碰，可你只剩这一对，要留着做将。点“过”。',
      'You could pung 5 dots, but they are your only pair. Tap “Pass”.',
      { lit: '55p' },
    ),
    tell(
      '有两张能碰，有三张能杠，谁打的都行。不想要就点“过”。',
      'Hold two to pung, or three to kong, from anyone. You may always pass.',
    ),
  ],
});

export const kongPaysLater = tell(
  '杠也能得分，等有人胡牌的时候一起算。',
  'A kong scores too. It is paid for when someone wins.',
);
