import type { Settings, Sheet } from '../protocol/types';
import { nameOf } from '../texts/common';
import { signed } from '../texts/define';
import { describe, gameName } from '../texts/games';
import { countsText, ranking, t } from './figures';

export const sheetTitle = (sheet: Sheet, { rules }: Settings) =>
  gameName(rules) + (sheet.dissolved ? ` · ${t.dissolved}` : '');

/** The score sheet as text to paste into a chat. */
export function sheetText(sheet: Sheet, settings: Settings): string {
  const players = ranking(sheet).map(
    (seat) => `${nameOf(sheet.players[seat])} ${signed(sheet.totals[seat])} (${countsText(sheet, seat)})`,
  );
  return [sheetTitle(sheet, settings), describe(settings), ...players].join('\n');
}
