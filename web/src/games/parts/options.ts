/** Options and patterns that several games have. */

import type { Pair } from '../../texts/define';
import type { OptionTexts, ValueTexts } from '../shape';

export const choice = (label: Pair, help: Pair, phrase?: Pair): ValueTexts => ({ label, help, phrase });

/** A value whose label also names it in an invitation. */
export const named = (label: Pair, help: Pair) => choice(label, help, label);

export const toggle = (name: Pair, off: Pair, on: Pair): OptionTexts => ({
  name,
  values: { false: choice(['关', 'Off'], off), true: choice(['开', 'On'], on, name) },
});

export const passedWin: OptionTexts = {
  name: ['能胡不胡', 'Passing a win'],
  values: {
    free: choice(['随意', 'Free'], ['能胡可以不胡，没有影响。', 'You may pass a win with no consequence.']),
    until_turn: choice(
      ['过手胡', 'Until your turn'],
      [
        '放过一次，再摸牌或吃碰杠之前不能胡别人的牌。',
        'After passing a win, you cannot win on another’s tile until you draw or claim.',
      ],
      ['过手胡', 'A passed win bars the next'],
    ),
    must_win: named(['有胡必胡', 'Must win'], ['能胡就必须胡。', 'If you can win, you must.']),
  },
};

export const sharedPatterns: Record<string, Pair> = {
  seven_pairs: ['七对', 'Seven pairs'],
  pure_suit: ['清一色', 'Pure suit'],
};
