import { choice, named, passedWin, toggle } from '../parts/options';
import type { Options, OptionTexts } from '../shape';

export const hasVoids = (options: Options) => options.suits !== 2;

const cap = (value: number) => {
  const fan = Math.log2(value);
  return choice(
    [`${fan} 番`, `${fan} fan`],
    [`胡一次最多算 ${value} 分。`, `A win is worth ${value} at most.`],
    [`${fan} 番封顶`, `Up to ${fan} fan`],
  );
};

/** An option that is on unless the table says otherwise, so an invitation names it when it is off. */
const usual = (option: OptionTexts, without: OptionTexts['name']): OptionTexts => ({
  ...option,
  values: {
    true: { ...option.values.true!, phrase: undefined },
    false: { ...option.values.false!, phrase: without },
  },
});

export const options: Record<string, OptionTexts> = {
  mode: {
    name: ['胡牌以后', 'After a win'],
    values: {
      xuezhan: choice(
        ['下场', 'The winner leaves'],
        [
          '血战到底：胡了的人下场，其他人接着打，打到只剩一家。',
          'The winner leaves the hand, and the others play on until one is left.',
        ],
        ['血战到底', 'Bloody battle'],
      ),
      xueliu: choice(
        ['接着胡', 'The winner stays'],
        [
          '血流成河：胡了还能再胡，打到牌摸完。',
          'The winner may win again and again, until the wall is empty.',
        ],
        ['血流成河', 'River of blood'],
      ),
    },
  },
  swap: toggle(
    ['换三张', 'Swap three'],
    ['起手不换牌。', 'No tiles are passed.'],
    ['起手每人选三张同花色的牌，换给别人。', 'Before play, everyone passes on three tiles of one suit.'],
  ),
  suits: {
    name: ['几门牌', 'Suits'],
    values: {
      3: choice(
        ['三房', 'Three'],
        ['万、筒、条共 108 张，要定缺。', 'All 108 suit tiles. Everyone names a void suit.'],
      ),
      2: named(
        ['两房', 'Two suits'],
        ['只用筒、条，共 72 张，不用定缺。', 'Only dots and bamboo, 72 tiles, and no void.'],
      ),
    },
    caution: ({ suits, seats }) =>
      suits === 2 && seats === 4
        ? [
            '四个人打两房，发完牌只剩 19 张，每人摸不了几张。两房更适合两三个人。',
            'With four players, two suits leave a wall of only 19 tiles. They suit two or three players better.',
          ]
        : undefined,
  },
  cap: { name: ['封顶', 'Limit'], values: { 4: cap(4), 8: cap(8), 16: cap(16), 32: cap(32) } },
  self_draw: {
    name: ['自摸', 'Self-draw'],
    values: {
      add_base: choice(
        ['自摸加底', 'One more point'],
        ['自摸时每家多给 1 分，不受封顶限制。', 'Each pays 1 more for a self-draw, beyond the limit.'],
      ),
      add_fan: choice(
        ['自摸加番', 'One more fan'],
        ['自摸多算一番，不超过封顶。', 'A self-draw is one more fan, within the limit.'],
        ['自摸加番', 'A fan for self-draw'],
      ),
    },
  },
  fed_kong_flower: {
    name: ['点杠花', 'Win on a fed kong’s tile'],
    values: {
      feeder: choice(
        ['当点炮', 'The feeder pays'],
        [
          '杠别人打的牌后开花，由点杠的人一家给。',
          'A win on the tile for a claimed kong is paid by whoever fed the kong.',
        ],
      ),
      self_draw: choice(
        ['当自摸', 'A self-draw'],
        ['杠别人打的牌后开花，算自摸，每家都给。', 'A win on the tile for a claimed kong is a self-draw.'],
        ['点杠花当自摸', 'Fed kong’s tile is a self-draw'],
      ),
    },
  },
  kong_shot: {
    name: ['杠上炮', 'Dealing in after a kong'],
    values: {
      transfer: choice(
        ['呼叫转移', 'Hand it over'],
        ['杠完就点炮，这个杠的分转给胡牌的人。', 'What the kong earned goes to the winner.'],
      ),
      refund: choice(
        ['退杠分', 'Give it back'],
        ['杠完就点炮，这个杠的分退给各家。', 'What the kong earned goes back to those who paid it.'],
        ['杠上炮退杠分', 'Kong refunded on a shot'],
      ),
    },
  },
  last_four: usual(
    toggle(
      ['最后四张必胡', 'Must win in the last four'],
      ['到最后也可以不胡。', 'A win may be passed to the very end.'],
      ['牌墙不到四张时，能胡就必须胡。', 'With fewer than four tiles in the wall, you must win if you can.'],
    ),
    ['最后四张可不胡', 'No forced win at the end'],
  ),
  flower_pig: {
    ...usual(
      toggle(
        ['查花猪', 'Flower pig'],
        ['没打完缺门，只算没听牌。', 'A hand that still holds its void is merely not ready.'],
        [
          '牌摸完时还有缺门牌的，按封顶赔给其他人。',
          'Whoever still holds their void when the wall is empty pays the limit to the others.',
        ],
      ),
      ['不查花猪', 'No flower pig'],
    ),
    matters: hasVoids,
  },
  outside_258: toggle(
    ['幺九将对', 'Ones and nines, 2-5-8'],
    ['带幺九、将对不加番。', 'These two patterns add nothing.'],
    ['带幺九、将对各加 2 番。', 'A 1 or 9 in every set, or all pungs of 2, 5 and 8, adds 2 fan.'],
  ),
  concealed_simples: toggle(
    ['门清中张', 'Concealed, no ones or nines'],
    ['门清、中张不加番。', 'These two patterns add nothing.'],
    ['门清、中张各加 1 番。', 'A concealed hand adds 1 fan, as does one with no 1 or 9.'],
  ),
  heavenly: toggle(
    ['天地胡', 'Heavenly and earthly'],
    ['起手就胡，按平常算。', 'A win at the first chance is scored like any other.'],
    ['还没打过牌就自摸，按封顶算。', 'A self-draw before your first discard is worth the limit.'],
  ),
  passed_win: {
    name: passedWin.name,
    values: {
      unless_higher: choice(
        ['过手加番可胡', 'Only a better win'],
        [
          '放过一次，再摸牌或碰杠之前，只能胡番数更大的。',
          'After passing a win, until you draw or claim, you may take only one of more fan.',
        ],
      ),
      free: { ...passedWin.values.free!, phrase: ['能胡可不胡', 'A win may be passed freely'] },
      must_win: passedWin.values.must_win,
    },
  },
};
