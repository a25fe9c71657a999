import type { Payment } from '../protocol/types';
import { byId, pick } from './define';
import { tileName } from './tiles';

export const patternName = byId({
  seven_pairs: ['七对', 'Seven pairs'],
  luxury_seven_pairs: ['豪华七对', 'Luxury seven pairs'],
  all_pungs: ['碰碰胡', 'All pungs'],
  pure_suit: ['清一色', 'Pure suit'],
  dragon: ['一条龙', 'Dragon'],
  kong_flower: ['杠上开花', 'Kong flower'],
  double_kong_flower: ['双杠花', 'Double kong flower'],
  triple_kong_flower: ['三杠花', 'Triple kong flower'],
  plum_blossom: ['杠上五梅花', 'Plum blossom'],
  heavenly: ['天胡', 'Heavenly hand'],
  earthly: ['地胡', 'Earthly hand'],
  ten_honours: ['十老头', 'Ten honours'],
  thirteen_terminals: ['十三幺', 'Thirteen terminals'],
});

export const endingName = byId({
  self_draw: ['自摸', 'Self-draw'],
  discard: ['点炮胡', 'Win on a discard'],
  robbed_kong: ['抢杠胡', 'Robbed kong'],
  exposed_kong: ['明杠开花', 'Win on a kong’s tile'],
  wall: ['牌摸完了，不算分。', 'The wall ran out. Nobody pays.'],
  three_winners: ['三家同时胡一张牌，不算分。', 'Three players claimed one tile. Nobody pays.'],
});

const reasonName = byId({
  self_draw: ['自摸', 'Self-draw'],
  discard: ['点炮', 'Dealt in'],
  robbed_kong: ['被抢杠', 'Kong robbed'],
  exposed_kong: ['明杠开花', 'Kong’s tile'],
  bystander: ['陪付', 'Share of the win'],
  liable: ['未报听，包胡', 'Undeclared, pays for all'],
  dealer_bonus: ['带庄', 'Dealer bonus'],
  kong: ['杠', 'Kong'],
  concealed_kong: ['暗杠', 'Concealed kong'],
  fed_kong: ['点杠包杠', 'Fed the kong'],
  liable_kong: ['包杠', 'Liable for the kong'],
});

/** Such as "Self-draw 3 × 5" or "Kong (9 dots) 9". */
export function paymentText({ reason, tile, base, times }: Payment): string {
  const kong = tile ? pick([`（${tileName(tile)}）`, ` (${tileName(tile)}) `]) : ' ';
  return `${reasonName(reason)}${kong}${base}${pick([' 分', ''])}${times > 1 ? ` × ${times}` : ''}`;
}

export const noWinReason = byId({
  not_declared: ['没报听，不能胡', 'Only a declared player can win'],
  never_wins: ['1、2 点不能胡', 'Ones and twos never win'],
  self_draw_only: ['不到 6 点，只能自摸', 'Under 6: self-draw only'],
  passed_win: ['过手胡：再摸牌之前不能胡', 'You passed a win: none until you draw'],
  no_shape: ['这些牌还不成胡', 'These tiles are no winning shape'],
  tile_count: ['连吃碰杠一共要 14 张（杠算 3 张）', 'A hand has 14 tiles, with a kong counted as 3'],
  fifth_copy: ['同一种牌不能超过 4 张', 'There are only four of each tile'],
  impossible: ['这几项不可能同时发生', 'These things cannot happen together'],
});
