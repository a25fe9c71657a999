import { ask, kongPaysLater, pungAndKong, tell, turns, winByDraw, winningShape } from '../parts/lessons';
import type { Lessons } from '../shape';

export default {
  turns: turns(),
  winning: {
    title: ['报听和胡牌', 'Declare, then win'],
    lines: [
      ...winningShape,
      tell(
        '抠点要先“报听”才能胡。报听以后，就不能换牌了。',
        'In Koudian you must declare before you can win. After that your hand is fixed.',
      ),
      ask(
        'ready 5s',
        '先点“报听”，再点两下五条，把它扣着打出去。',
        'Tap “Declare”, then tap 5 bamboo twice to lay it face down.',
      ),
      winByDraw,
      tell(
        '自己摸到叫“自摸”。九筒算九点，自摸翻倍，每家给 18 分。',
        'A 9 is worth nine, and drawing it yourself doubles that. Each pays 18 points.',
        { nets: [54, -18, -18, -18] },
      ),
    ],
  },
  claims: pungAndKong(kongPaysLater),
  values: {
    title: ['几点才能胡', 'Which tiles can win'],
    lines: [
      tell(
        '牌上是几，就算几点。东南西北中发白都算十点。',
        'A tile is worth its number. Winds and dragons are worth ten.',
        { lit: '1z' },
      ),
      tell(
        '一点、两点不能胡。三到五点只能自摸。',
        'A 1 or a 2 never wins. A 3, 4 or 5 wins only if you draw it yourself.',
      ),
      tell(
        '六点和更大的，自己摸的、别人打的都能胡。',
        'From 6 up, you can also win on another player’s discard.',
      ),
      ask(
        'ready 1z',
        '你听三筒和六筒。点“报听”，再点两下“东”。',
        'You need 3 or 6 dots. Tap “Declare”, then tap East twice.',
      ),
      tell(
        '左边刚打了三筒，你却不能胡，因为它不到六点。',
        'The player on your left just threw 3 dots. It is under six, so you could not win.',
      ),
      ask(
        'win',
        '这张三筒是你自己摸的，能胡。点“胡”！',
        'This 3 dots you drew yourself, so it wins. Tap “Win”!',
        { lit: '345p' },
      ),
      tell(
        '三点自摸翻倍，每家给 6 分。点数越大，赢得越多。',
        'Three, doubled: each pays 6 points. The higher the tile, the more you win.',
        { nets: [18, -6, -6, -6] },
      ),
    ],
  },
  scoring: {
    title: ['怎么算分', 'How it pays'],
    lines: [
      tell(
        '四组齐了，只差一对。四筒和“中”，留哪张就听哪张。',
        'You have four sets and need a pair. You will wait for whichever of these you keep.',
        { lit: '4p7z' },
      ),
      ask(
        'ready 4p',
        '留下点数大的。点“报听”，再点两下不要的那张。',
        'Keep the one worth more. Tap “Declare”, then tap the other twice.',
        {
          hint: [
            '“中”算十点，留着。点“报听”，再点两下四筒。',
            'The dragon is worth ten. Tap “Declare”, then 4 dots twice.',
          ],
        },
      ),
      ask('win', '对面打了“中”，给你点炮了。点“胡”！', 'There is your Red dragon. Tap “Win”!', { lit: '7z' }),
      tell(
        '“中”算十点。点炮的要是报了听，三家各给 10 分。',
        'It is worth ten. Had that player declared, all three would pay 10 points.',
        { nets: [30, 0, -30, 0] },
      ),
      tell(
        '可对面没报听，就得一人包三家，给你 30 分。',
        'But they had not, so they pay for everyone: 30 points.',
        { nets: [30, 0, -30, 0] },
      ),
      tell(
        '所以别人报听以后，大点的牌要小心打。',
        'So once someone has declared, be careful with high tiles.',
      ),
    ],
  },
  wildcards: {
    title: ['捉耗子', 'Wildcards'],
    lines: [
      tell(
        '有的桌带“耗子”，每局定一种牌。这一局是五条。',
        'Some tables play with a wild kind, drawn for each hand. This time it is 5 bamboo.',
        { lit: '5s' },
      ),
      tell(
        '胡牌时，耗子能顶任何一张牌。千万别打掉。',
        'In a winning hand it stands for any tile. Do not throw it away.',
        { lit: '5s' },
      ),
      tell(
        '耗子配上七筒，再来一张挨得近的筒，就是一组。',
        'With it, your 7 dots needs only one near neighbour to make a set.',
        { lit: '5s7p' },
      ),
      ask('ready 1z', '点“报听”，再点两下“东”。', 'Tap “Declare”, then tap East twice.'),
      ask(
        'win',
        '摸到九筒。耗子顶八筒，正好七八九。点“胡”！',
        'You drew 9 dots, and the wildcard stands for the 8. Tap “Win”!',
        { lit: '5s79p' },
      ),
      tell(
        '还是按胡的那张算：九点自摸，每家给 18 分。',
        'It pays by the winning tile as usual: each pays 18 points.',
        { nets: [54, -18, -18, -18] },
      ),
    ],
  },
} satisfies Lessons;
