import { kindsOf } from '../parts/kinds';
import { sharedPatterns } from '../parts/options';
import type { GameTexts } from '../shape';
import { hasVoids, options } from './options';

export default {
  presets: {
    standard: ['血战到底', 'Bloody battle'],
    xueliu: ['血流成河', 'River of blood'],
    two_suits: ['三人两房', 'Three players, two suits'],
    competition: ['竞赛', 'Competition'],
  },
  options,
  patterns: {
    ...sharedPatterns,
    all_pungs: ['对对胡', 'All pungs'],
    golden_hook: ['金钩钓', 'Golden hook'],
    root: ['根', 'Root'],
    kong_flower: ['杠上花', 'Kong flower'],
    kong_shot: ['杠上炮', 'Shot after a kong'],
    robbed_kong: ['抢杠', 'Robbed kong'],
    last_tile: ['海底', 'Last tile'],
    outside: ['带幺九', 'Ones and nines'],
    all_258: ['将对', 'Twos, fives and eights'],
    concealed: ['门清', 'Concealed hand'],
    simples: ['中张', 'No ones or nines'],
    heavenly: ['天胡', 'Heavenly hand'],
    earthly: ['地胡', 'Earthly hand'],
  },
  endings: {
    fed_kong: ['点杠花', 'Win on a fed kong’s tile'],
    wall: ['牌摸完了，没有人胡。', 'The wall ran out, and nobody won.'],
  },
  reasons: {
    fed_kong: ['点杠花', 'Fed the winning kong'],
    self_draw_bonus: ['自摸加底', 'Self-draw bonus'],
    claimed_kong: ['刮风·直杠', 'Claimed kong'],
    added_kong: ['刮风·弯杠', 'Added kong'],
    concealed_kong: ['下雨·暗杠', 'Concealed kong'],
    kong_transfer: ['呼叫转移', 'Kong handed over'],
    kong_refund: ['杠上炮退杠分', 'Kong given back'],
    flower_pig: ['查花猪', 'Flower pig'],
    not_ready: ['查大叫', 'Not ready'],
    tax_refund: ['退税', 'Kong refund'],
  },
  glossary: {
    root: ['四张一样的牌算一根，每根翻一倍。', 'Four of a kind, konged or not. Each doubles the win.'],
    golden_hook: ['碰杠四次，手里只剩一张单钓。', 'Four melds, and a wait on the one tile left.'],
    kong_shot: ['别人杠完打出的牌，正好被胡。', 'Won on the tile given up straight after a kong.'],
    last_tile: ['牌墙摸完时胡的牌。', 'Won with the wall empty.'],
    fed_kong: [
      '杠别人的牌后开花，点杠的人一家给。',
      'Whoever fed the kong pays alone for a win on its tile.',
    ],
    self_draw_bonus: ['自摸时每家多给 1 分。', 'Each pays 1 more for a self-draw.'],
    claimed_kong: ['杠别人打的牌，点杠的人给 2 分。', 'Its discarder pays 2 at once.'],
    added_kong: ['碰了再杠，还在打的每家给 1 分。', 'Each player still in the hand pays 1 at once.'],
    concealed_kong: ['还在打的每家给 2 分。', 'Each player still in the hand pays 2 at once.'],
    kong_transfer: [
      '杠完就点炮，这个杠的分转给胡牌的人。',
      'Dealing in straight after a kong hands what it earned to the winner.',
    ],
    kong_refund: [
      '杠完就点炮，这个杠的分退回去。',
      'Dealing in straight after a kong returns what it earned.',
    ],
    flower_pig: [
      '牌摸完了还有缺门牌，按封顶赔。',
      'Whoever still holds their void at the end pays the limit.',
    ],
    not_ready: [
      '牌摸完了没听牌的，按听牌的人最大能胡的分赔。',
      'At the end, whoever is not ready pays each ready player their best wait.',
    ],
    tax_refund: [
      '牌摸完了没听牌，收的杠分要退回。',
      'Whoever is not ready at the end returns their kongs’ points.',
    ],
  },
  refusals: {
    holds_void: ['还有缺门的牌，不能胡', 'No win until one suit is gone from the hand'],
    passed_win: ['过手胡：再摸牌之前，番数更大才能胡', 'You passed a win: only a better one until you draw'],
  },
  verbs: { swap: ['换三张', 'Swap'], void: ['定缺', 'Void'] },
  questions: {
    swap: ['选三张同花色的牌换出去', 'Pick three tiles of one suit to pass on'],
    void: ['定缺：选一门不要的', 'Pick a suit to do without'],
    useless: ['先把缺门的牌打完', 'Discard your void suit first'],
    after_givers_kong: ['他刚杠完（杠上炮）', 'Straight after that player’s kong'],
    last_tile: ['牌墙已摸完（海底）', 'The wall was empty'],
    out: ['已经胡了，不用给', 'has won and left'],
  },
  marks: { 'void m': ['缺万', 'No chars'], 'void p': ['缺筒', 'No dots'], 'void s': ['缺条', 'No bams'] },
  useless(marks) {
    const suit = marks.find((mark) => mark.startsWith('void '))?.slice(-1);
    return suit ? kindsOf(suit) : [];
  },
  tally: (options) => ({
    kinds: (hasVoids(options) ? ['m', 'p', 's'] : ['p', 's']).flatMap(kindsOf),
    feeder: true,
    leaving: options.mode === 'xuezhan',
    noDealer: !options.heavenly,
    winAlone: [
      '这里只算这一次胡牌。刮风下雨在杠的时候已经给过，不再算。',
      'This is the win alone. Kongs were paid when they were made.',
    ],
  }),
} satisfies GameTexts;
