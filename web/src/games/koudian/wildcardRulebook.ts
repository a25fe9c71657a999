import { ruling, say } from '../parts/rulebook';
import type { Chapter, Example, Options } from '../shape';
import { hasWildcards } from './wildcards';

export const wildcardChapter: Chapter = {
  title: ['耗子（选了才有）', 'Wildcards, where the table has them'],
  points: [
    say(
      '发牌时随机定一种牌当耗子，大家都看得见。手里的耗子胡牌时能顶任何一张牌。',
      'At the deal one kind is drawn by lot, and shown to all. In a winning shape, each that you hold stands for any tile.',
    ),
    say(
      '双耗子时，它的下一张也是耗子：九的下一张是一，东南西北、中发白各自轮一圈。',
      'With two wild kinds, the next is wild too: 9 is followed by 1, the winds go round, and so do red, green and white.',
      '91p 1234z 765z',
    ),
    say(
      '碰、杠要用真牌，耗子不能顶。耗子自己可以碰、杠，耗子杠一份 20 分，暗杠 40 分。',
      'A pung or kong needs the real tiles. Wildcards may be punged or konged as themselves, and such a kong is 20 a share, or 40 concealed.',
    ),
    say(
      '报听后摸到耗子，按你听的牌里点数最大的算。',
      'A wildcard that you draw wins as your most valuable wait, whatever its own face.',
    ),
    say(
      '耗子吊：别的牌都成组（或成六对），只剩一张耗子单吊。只能自摸，按 10 点算；摸到 1、2 点还是不能胡。选了“耗子吊能接炮”，也能胡别人打的 6 点以上的牌。',
      'Lone wildcard: all else is in sets (or six pairs), and one wildcard is spare. It wins only by self-draw, and is worth 10, but a plain 1 or 2 still does not win. An option lets it win on another’s 6 or more.',
      '123m 456p 789s 111z 7z',
    ),
    say('带耗子时，牌型一律不加倍。', 'With wildcards, no pattern doubles, even in a hand that holds none.'),
    ruling(
      '耗子可以顶第五张一样的牌。耗子可以打出去，但别人不能胡这张耗子。',
      'A wildcard may be a fifth copy. It may be discarded, but nobody wins on another player’s wildcard.',
    ),
  ],
};

export function wildcardExamples(options: Options): Example[] {
  if (!hasWildcards(options)) return [];
  return [
    {
      title: ['红中是耗子，顶二万，自摸六筒', 'Red is wild and stands for a 2; a self-drawn 6'],
      tiles: '1m7z3789m45p123s11z6p',
      told: {},
    },
    {
      title: ['听三、六筒，摸到耗子红中，按 6 点算', 'Waiting on 3 and 6, a drawn wild Red counts as the 6'],
      tiles: '123789m45p123s11z7z',
      told: {},
    },
    {
      title: ['耗子吊，自摸四条，按 10 点算', 'A lone wild Red and a self-drawn 4, which counts as 10'],
      tiles: '123m456p789s1117z4s',
      told: {},
    },
  ];
}

/** The Red dragon is wild in every example, since each wildcard option can draw it. */
export function withLots(options: Options, examples: Example[]): Example[] {
  if (!hasWildcards(options)) return examples;
  return examples.map((example) => ({ ...example, told: { ...example.told, lots: { wild: '7z' } } }));
}
