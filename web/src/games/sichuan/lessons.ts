import { ask, pungAndKong, tell, turns, winning } from '../parts/lessons';
import type { Lessons } from '../shape';

export default {
  turns: turns(
    tell(
      '四川麻将要有一门不要。这一局你不要条，所以条是暗的。',
      'In Sichuan you do without one suit. This time it is bamboo, so those are dimmed.',
    ),
  ),
  winning: winning(2),
  opening: {
    title: ['换三张和定缺', 'Swap, and drop a suit'],
    lines: [
      tell(
        '胡牌时，手里最多只能有两门牌。你的条最散，不要了。',
        'A winning hand has at most two suits. Your bamboo is scattered, so let it go.',
        { lit: '1469s' },
      ),
      ask(
        'swap 149s',
        '开局先换走同一门的三张。帮你选好了，点“换三张”。',
        'First everyone passes on three of one suit. They are picked for you: tap “Swap”.',
      ),
      tell('别人也换给你三张。运气不错，都用得上。', 'You got three in return, and they all fit.', {
        lit: '278p',
      }),
      ask('void s', '再选一门不要的，叫“定缺”。你哪一门最少？', 'Now drop a suit. Which is your shortest?', {
        hint: ['条只剩一张了。点“缺条”。', 'You have only one bamboo left. Tap “No bams”.'],
      }),
      ask(
        'discard 6s',
        '缺的那一门要先打完，才能打别的。打掉六条。',
        'That suit must go before any other tile. Discard 6 bamboo.',
      ),
      tell(
        '以后摸到条，也要马上打掉。手里有条就不能胡。',
        'Discard any bamboo that you draw. You cannot win while you hold one.',
      ),
    ],
  },
  claims: pungAndKong(
    tell(
      '杠了马上得分，叫“刮风下雨”。右边当场给你 2 分。',
      'A kong is paid for at once. Whoever threw the tile gives you 2 points.',
      { nets: [2, -2, 0, 0] },
    ),
  ),
  scoring: {
    title: ['血战到底和算番', 'Playing on, and points'],
    lines: [
      tell(
        '牌型好就有“番”，每一番翻一倍。全是一门叫“清一色”，算两番。',
        'Good hands earn fan, and each fan doubles. A hand all of one suit earns two.',
        { lit: '1112345678899p' },
      ),
      ask('discard 5s', '想做清一色，该打哪一张？', 'For a hand of one suit, which tile must go?', {
        hint: ['只有五条不是筒。点两下五条。', 'Only 5 bamboo is not dots. Tap it twice.'],
      }),
      tell(
        '右边先胡了对面打的牌。谁打的谁给分，没有番就给 1 分。',
        'The player on your right won first, with no fan. Whoever threw the tile paid 1 point.',
        { nets: [0, 1, -1, 0] },
      ),
      tell('胡了的人歇着，别人接着打。这就叫“血战到底”。', 'A winner sits out, and the rest play on.'),
      ask('win', '左边打了九筒，你也能胡。点“胡”！', 'There is 9 dots, so you can win too. Tap “Win”!', {
        lit: '99p',
      }),
      tell(
        '清一色两番，翻两次倍。左边一个人给你 4 分。',
        'Two fan double it twice. The player on your left pays you 4 points.',
        { nets: [4, 1, -1, -4] },
      ),
      tell(
        '三家都胡了，或者牌摸完了，这一局才结束。',
        'The hand ends when three have won, or the tiles run out.',
      ),
    ],
  },
  ending: {
    title: ['牌摸完了：查大叫', 'When the tiles run out'],
    lines: [
      tell(
        '牌快摸完了。到最后没听牌的，要赔给听牌的，叫“查大叫”。',
        'The tiles are running out. At the end, whoever is not ready pays whoever is.',
      ),
      tell(
        '这是你最后一次出牌。刚摸的九筒，和八筒挨着。',
        'This is your last turn. The 9 dots that you drew goes with your 8.',
        { lit: '89p' },
      ),
      ask('discard 9m', '打哪一张，就能听牌？', 'Which discard leaves you ready?', {
        hint: ['打掉九万，就只差七筒了。', 'Discard 9 characters, and you need only 7 dots.'],
      }),
      tell(
        '只有你听牌了。你这手牌值 1 分，三家都要赔，一共 3 分。',
        'Only you are ready. Your hand is worth 1 point from each: 3 points in all.',
        { nets: [3, -1, -1, -1] },
      ),
      tell(
        '所以快摸完的时候，就算胡不了，也要争取听牌。',
        'So near the end, try to be ready even if you cannot win.',
      ),
    ],
  },
} satisfies Lessons;
