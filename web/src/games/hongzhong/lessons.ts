import { ask, discardSpare, kongPaysLater, pungAndKong, tell, turns, winning } from '../parts/lessons';
import type { Lessons } from '../shape';

export default {
  turns: turns(),
  winning: winning(2),
  claims: pungAndKong(kongPaysLater),
  wildcards: {
    title: ['红中当赖子', 'Red Dragons are wild'],
    lines: [
      tell(
        '这张是红中，也叫“赖子”。胡牌时，它能顶任何一张。',
        'This is a Red Dragon. In a winning hand it stands for any tile.',
        { lit: '7z' },
      ),
      tell(
        '红中最宝贵，别打掉。它不能碰，也不能杠。',
        'It is your best tile, so keep it. It is never punged or konged.',
        { lit: '7z' },
      ),
      tell(
        '红中配上七筒，再来一张挨得近的筒，就是一组。',
        'With it, your 7 dots needs only one near neighbour to make a set.',
        { lit: '7z7p' },
      ),
      ask('discard 5s', '点两下五条，打出去。', 'Tap 5 bamboo twice to discard it.'),
      ask(
        'win',
        '摸到九筒。红中顶八筒，正好七八九。点“胡”！',
        'You drew 9 dots, and the Red Dragon stands for the 8. Tap “Win”!',
        { lit: '7z79p' },
      ),
      tell(
        '红中越多，越容易胡。拿齐四个，不成牌也能胡。',
        'The more you hold, the easier it is. All four win, whatever else you have.',
      ),
    ],
  },
  drawing: {
    title: ['只能自摸', 'Draw it yourself'],
    lines: [
      tell('你的七八筒，等的是六筒或九筒。', 'Your 7 and 8 dots are waiting for a 6 or a 9.', { lit: '78p' }),
      discardSpare,
      tell(
        '左边刚打了九筒，你却不能胡。红中麻将不胡别人打的牌。',
        'The player on your left just threw 9 dots. But in this game nobody wins on a discard.',
      ),
      ask(
        'win',
        '你自己摸到了红中，它能顶九筒。点“胡”！',
        'You drew a Red Dragon, which can stand for the 9. Tap “Win”!',
        { lit: '7z78p' },
      ),
      tell(
        '所以出牌不用怕别人胡。听的牌越多，越容易自摸。',
        'So your own discards never give a win. The more tiles you wait for, the better.',
      ),
    ],
  },
  scoring: {
    title: ['扎码和算分', 'Horses and points'],
    lines: [
      tell(
        '胡牌以后要再翻两张牌，碰碰运气，叫“扎码”。',
        'After a win, two more tiles are turned up for luck. They are the horses.',
      ),
      tell('翻到一、五、九或者红中，就算中了一个码。', 'Every 1, 5, 9 or Red Dragon among them is a hit.'),
      ask('discard 5s', '点两下五条，打出去。', 'Tap 5 bamboo twice to discard it.'),
      ask(
        'win',
        '摸到九筒，红中顶八筒。点“胡”，看看运气！',
        'You drew 9 dots, and the Red Dragon is the 8. Tap “Win” and try your luck!',
        { lit: '7z79p' },
      ),
      tell(
        '五万中了！自摸 2 分，中一个码再加 2 分。',
        'The 5 is a hit! A win is 2 points, and each hit adds 2 points.',
        { nets: [12, -4, -4, -4] },
      ),
      tell('所以每家给你 4 分，一共 12 分。', 'So each pays you 4 points: 12 points in all.', {
        nets: [12, -4, -4, -4],
      }),
      tell(
        '胡的时候手里没有红中，还能多翻一张。',
        'Win with no Red Dragon in your hand, and you turn up one more.',
      ),
    ],
  },
} satisfies Lessons;
