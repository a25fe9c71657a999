/** Draws a circle's totals as a picture for the family's chat. */

import type { CircleTotals } from '../protocol/types';
import {
  colourOf,
  fill,
  GOLD,
  INNER,
  MARGIN,
  MUTED,
  pictureOf,
  RULE,
  TEXT,
  WIDTH,
  write,
} from '../sheet/canvas';
import { nameOf } from '../texts/common';
import { pick, signed } from '../texts/define';
import { amongMembers, botsText, countsText, spanText } from './texts';

/** A phone cannot make a much taller picture. */
const MOST_ROWS = 60;
const NOTE = { size: 13, colour: MUTED };

export function drawTotals(name: string, totals: CircleTotals): string {
  const cut = pick([`只列出前 ${MOST_ROWS} 名 · `, `The first ${MOST_ROWS} · `]);
  return pictureOf((pen) => {
    let y = write(pen, name, MARGIN, 20, { size: 26, colour: GOLD, bold: true });
    y = write(pen, spanText(totals), MARGIN, y + 2, NOTE) + 10;
    totals.rows.slice(0, MOST_ROWS).forEach((row, place) => {
      const [x, points] = [MARGIN + 34, amongMembers(row)];
      const notes = [countsText(row), botsText(row)].filter(Boolean).join(' · ');
      fill(pen, RULE, MARGIN, y, INNER, 1);
      write(pen, String(place + 1), MARGIN, y + 11, { size: 16, colour: MUTED });
      write(pen, signed(points), WIDTH - MARGIN, y + 4, {
        size: 26,
        colour: colourOf(points),
        bold: true,
        align: 'right',
      });
      y = write(pen, nameOf(row.profile), x, y + 10, {
        size: 18,
        colour: TEXT,
        bold: true,
        room: INNER - 140,
      });
      y = write(pen, notes, x, y + 3, { ...NOTE, room: INNER - 34 }) + 9;
    });
    const foot = `${totals.rows.length > MOST_ROWS ? cut : ''}牌友 Paiyou`;
    return Math.ceil(write(pen, foot, WIDTH / 2, y + 12, { ...NOTE, align: 'center' }) + 18);
  });
}
