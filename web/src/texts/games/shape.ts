import type { Pair } from '../define';

export interface OptionTexts {
  name: Pair;
  /** For each value, its label and a line that explains it. */
  values: Record<string, { label: Pair; help: Pair }>;
}

export interface GameTexts {
  name: Pair;
  shortName: Pair;
  blurb: Pair;
  mustDeclare?: boolean;
  options: Record<string, OptionTexts>;
}

export const choice = (label: Pair, help: Pair) => ({ label, help });

export const toggle = (name: Pair, off: Pair, on: Pair): OptionTexts => ({
  name,
  values: { false: choice(['关', 'Off'], off), true: choice(['开', 'On'], on) },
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
    ),
    must_win: choice(['有胡必胡', 'Must win'], ['能胡就必须胡。', 'If you can win, you must.']),
  },
};
