import { ask, tell, turns, winning } from '../parts/lessons';
import type { Lessons } from '../shape';

export default {
  turns: turns(),
  winning: winning(3),
  claims: {
    title: ['吃、碰和过', 'Chow, pung and pass'],
    lines: [
      tell(
        '东南西北中发白叫“字牌”。字牌不能连，单张用处小。',
        'Winds and dragons are honours. They make no runs, so one alone is of little use.',
        { lit: '137z' },
      ),
      ask('discard 1z', '点两下“东”，把它打出去。', 'Tap East twice to discard it.'),
      ask(
        'chow 234m',
        '左边打了四万，和你的二三万连得上。点“吃”。',
        'The player on your left threw a 4 that follows your 2 and 3. Tap “Chow”.',
        { lit: '23m' },
      ),
      ask(
        'discard 3z',
        '只能吃左边那家的牌。吃完要打一张：打“西”。',
        'You may chow only from your left. Now discard a tile: West.',
      ),
      ask(
        'pung',
        '右边打了六万，你有两张。点“碰”，谁打的都能碰。',
        'Someone threw 6 characters, and you hold two. Tap “Pung”. It works from anyone.',
        { lit: '66m' },
      ),
      ask(
        'discard 7z',
        '碰完也要打一张。打掉“中”，就听牌了。',
        'Discard after a pung too. Without the Red dragon you are ready.',
      ),
      ask(
        'pass',
        '九筒也能碰，可这一对要留着做将。点“过”。',
        'You could pung 9 dots, but they are your pair. Tap “Pass”.',
        { lit: '99p' },
      ),
      ask('win', '对面打了九条，正是你要的。点“胡”！', 'There is 9 bamboo, just what you need. Tap “Win”!', {
        lit: '78s',
      }),
      tell(
        '别人打的牌也能胡。打这张牌的人，叫“点炮”。',
        'You can win on anyone’s discard. That player has “dealt in”.',
      ),
    ],
  },
  kong: {
    title: ['翻杠：两张任选', 'Kongs: take your pick'],
    lines: [
      tell(
        '江川麻将开局就翻开两张牌，谁杠了谁挑，叫“翻杠”。',
        'In this game two tiles lie face up, for whoever makes a kong.',
      ),
      ask(
        'discard 1z',
        '先打掉“东”，你就听六筒和九筒了。',
        'Discard East, and you are waiting for 6 or 9 dots.',
      ),
      ask(
        'kong',
        '右边打了二筒，你有三张。点“杠”，四张算一组。',
        'Someone threw 2 dots, and you hold three. Tap “Kong”: all four are one set.',
        { lit: '222p' },
      ),
      ask(
        'take 9p',
        '现在从翻开的两张里挑一张。哪一张能让你胡？',
        'Now take one of the two face-up tiles. Which one wins?',
        {
          lit: '78p',
          hint: ['七八筒差的是九筒。点九筒。', 'Your 7 and 8 need the 9 dots. Tap it.'],
        },
      ),
      ask('win', '凑齐了，点“胡”！', 'Your hand is complete. Tap “Win”!', { lit: '789p' }),
      tell(
        '杠完就胡，叫“杠上开花”，分数翻倍：每家给 6 分。',
        'Winning on a kong’s tile is a kong flower. It doubles: each pays 6 points.',
        { nets: [18, -6, -6, -6] },
      ),
    ],
  },
  pairs: {
    title: ['七对也能胡', 'Seven pairs'],
    lines: [
      tell(
        '还有一种胡法：凑七个对子。你已经有六对了。',
        'There is another way to win: seven pairs. You have six already.',
        { lit: '1144m2277p5599s' },
      ),
      ask(
        'discard 3z',
        '两张单的，留一张等着配对。打掉“西”。',
        'Keep one single tile to wait for its twin. Discard West.',
      ),
      ask(
        'pass',
        '七筒能碰。想做七对，该碰还是该过？',
        'You could pung 7 dots. For seven pairs, do you pung or pass?',
        {
          lit: '77p',
          hint: ['一碰就做不成七对了。点“过”。', 'A pung would spoil seven pairs. Tap “Pass”.'],
        },
      ),
      ask('win', '摸到“发”，七对齐了。点“胡”！', 'You drew the seventh pair. Tap “Win”!', { lit: '66z' }),
      tell(
        '七对分数翻倍。自摸每家给 6 分，一共 18 分。',
        'Seven pairs doubles. Each pays 6 points for this self-draw: 18 points in all.',
        { nets: [18, -6, -6, -6] },
      ),
    ],
  },
  scoring: {
    title: ['怎么算分', 'How it pays'],
    lines: [
      tell(
        '全是同一门的牌，叫“清一色”，胡了分数翻倍。',
        'A hand all of one suit is a pure suit. It pays double.',
        { lit: '1112345678899p' },
      ),
      ask('discard 5s', '想做清一色，该打哪一张？', 'For a pure suit, which tile must go?', {
        hint: ['只有五条不是筒。点两下五条。', 'Only 5 bamboo is not dots. Tap it twice.'],
      }),
      ask(
        'win',
        '对面打了九筒。能胡就别碰了，点“胡”！',
        'There is 9 dots. Why pung when you can win? Tap “Win”!',
        { lit: '99p' },
      ),
      tell(
        '平常点炮的给 2 分，另外两家各给 1 分。',
        'Usually whoever deals in pays 2 points, and the others 1 point each.',
        { nets: [8, -2, -4, -2] },
      ),
      tell(
        '清一色翻倍：对面给 4 分，两边各 2 分。你得 8 分。',
        'Doubled, that is 4 points, and 2 points from each of the others. You get 8 points.',
        { nets: [8, -2, -4, -2] },
      ),
      tell(
        '这种算法叫“带灾”。也有的桌只让点炮的给，叫“包炮”。',
        'Some tables make only the player who dealt in pay. Each room says which.',
      ),
    ],
  },
} satisfies Lessons;
