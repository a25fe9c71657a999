/** The words of a score, in the open game's own terms where it has any. */

import { openTexts } from '../games';
import type { Vocabulary } from '../games/shape';
import type { Payment } from '../protocol/types';
import { pick, type Pair } from './define';
import { tileName } from './tiles';

/** Without `otherwise`, an id that has no text is shown as it is. */
function inOpenGame(part: keyof Vocabulary, common: Record<string, Pair> = {}, otherwise?: Pair) {
  return (id: string) => pick(openTexts()?.[part]?.[id] ?? common[id] ?? otherwise ?? [id, id]);
}

export const patternName = inOpenGame('patterns');
export const verbName = inOpenGame('verbs', {}, ['', '']);
export const verbQuestion = inOpenGame('questions', {}, ['', '']);
export const markName = inOpenGame('marks', {}, ['', '']);
export const glossOf = inOpenGame('glossary', {}, ['', '']);
export const uselessKinds = (marks: string[]) => openTexts()?.useless?.(marks) ?? [];
export const skipClaimsName = () => pick(openTexts()?.skipClaims ?? ['自动不碰', 'Skip pungs']);

export const endingName = inOpenGame('endings', {
  self_draw: ['自摸', 'Self-draw'],
  discard: ['接炮', 'Win on a discard'],
  robbed_kong: ['抢杠胡', 'Robbed kong'],
  wall: ['牌摸完了，不算分。', 'The wall ran out. Nobody pays.'],
});

export const reasonName = inOpenGame('reasons', {
  self_draw: ['自摸', 'Self-draw'],
  discard: ['点炮', 'Dealt in'],
  robbed_kong: ['被抢杠', 'Kong robbed'],
  bystander: ['陪付', 'Share of the win'],
  kong: ['杠', 'Kong'],
  concealed_kong: ['暗杠', 'Concealed kong'],
});

/** A pattern or a reason. */
export const termName = (id: string) => (openTexts()?.patterns?.[id] ? patternName(id) : reasonName(id));

/** A pattern that counts several times is named once, with how many. */
export function patternNames(patterns: string[]): string[] {
  return [...new Set(patterns)].map((id) => {
    const count = patterns.filter((each) => each === id).length;
    return patternName(id) + (count > 1 ? `×${count}` : '');
  });
}

/** Such as "Self-draw 3 × 5" or "Kong (9 dots) 9". */
export function paymentText({ reason, tile, base, times }: Payment): string {
  const kong = tile ? pick([`（${tileName(tile)}）`, ` (${tileName(tile)}) `]) : ' ';
  return `${reasonName(reason)}${kong}${base}${pick([' 分', ''])}${times > 1 ? ` × ${times}` : ''}`;
}

export const noWinReason = inOpenGame(
  'refusals',
  {
    passed_win: ['过手胡：再摸牌之前不能胡', 'You passed a win: none until you draw'],
    wildcard: ['别人打的百搭不能胡', 'Nobody wins on another player’s wildcard'],
    no_shape: ['这些牌还不能胡', 'These tiles are no winning shape'],
    tile_count: ['连吃碰杠一共要 14 张（杠算 3 张）', 'A hand has 14 tiles, with a kong counted as 3'],
    fifth_copy: ['同一种牌不能超过 4 张', 'There are only four of each tile'],
    which_feeder: ['请选一下是谁点的杠', 'Say who fed the kong'],
    impossible: ['这几项不可能同时发生', 'These things cannot happen together'],
  },
  ['按这桌的规矩不能胡', 'This is no win by this table’s rules'],
);
