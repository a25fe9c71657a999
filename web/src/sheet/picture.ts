/** Draws the score sheet as a picture for a family chat. */

import { loadImage } from '../app/images';
import type { Settings, Sheet } from '../protocol/types';
import { nameOf } from '../texts/common';
import { signed } from '../texts/define';
import { describe, gameName } from '../texts/games';
import { avatarColour, avatarSign, photoAddress } from '../ui/avatars';
import { colourOf, fill, GOLD, INNER, MARGIN, MUTED, pictureOf, RULE, TEXT, WIDTH, write } from './canvas';
import { chart, countsText, gainsOf, ranking, strokeOf, t } from './figures';
import { dateAndRoom, handStory } from './words';

const [CHART, NUMBERS] = [130, 36];

type Photos = (HTMLImageElement | null)[];

export async function drawSheet(sheet: Sheet, settings: Settings): Promise<string> {
  const photos = await Promise.all(
    sheet.columns.map(({ player }) =>
      player.photo ? loadImage(photoAddress(player.photo)).catch(() => null) : null,
    ),
  );
  return pictureOf((pen) => draw(pen, sheet, settings, photos));
}

/** Each part draws from a top edge, and gives its bottom edge. */
function draw(pen: CanvasRenderingContext2D, sheet: Sheet, settings: Settings, photos: Photos): number {
  const note = { size: 13, colour: MUTED };
  write(pen, sheet.dissolved ? t.dissolved : '', WIDTH - MARGIN, 32, { ...note, align: 'right' });
  let y = write(pen, gameName(settings.rules), MARGIN, 20, {
    size: 30,
    colour: GOLD,
    family: "'Paiyou Kai',",
  });
  y = write(pen, describe(settings), MARGIN, y + 4, note);
  y = write(pen, dateAndRoom(sheet, settings), MARGIN, y + 2, note) + 10;
  for (const column of ranking(sheet)) y = drawPlayer(pen, sheet, column, y, photos);
  y = drawHands(pen, sheet, drawChart(pen, sheet, y + 16) + 24);
  return Math.ceil(write(pen, '牌友 Paiyou', WIDTH / 2, y + 16, { ...note, align: 'center' }) + 18);
}

function drawPlayer(
  pen: CanvasRenderingContext2D,
  sheet: Sheet,
  column: number,
  y: number,
  photos: Photos,
): number {
  const { player, total } = sheet.columns[column];
  const [x, room] = [MARGIN + 54, INNER - 140];
  fill(pen, RULE, MARGIN, y, INNER, 1);
  pen.fillStyle = avatarColour(player);
  pen.beginPath();
  pen.arc(MARGIN + 21, y + 31, 21, 0, 2 * Math.PI);
  pen.fill();
  write(pen, avatarSign(player), MARGIN + 21, y + 18, {
    size: 21,
    colour: '#fff',
    bold: true,
    align: 'center',
  });
  if (photos[column]) {
    pen.save();
    pen.clip();
    pen.drawImage(photos[column], MARGIN, y + 10, 42, 42);
    pen.restore();
  }
  write(pen, signed(total), WIDTH - MARGIN, y + 13, {
    size: 28,
    colour: colourOf(total),
    bold: true,
    align: 'right',
  });
  const below = write(pen, nameOf(player), x, y + 10, {
    size: 18,
    colour: strokeOf(column).colour,
    bold: true,
    room,
  });
  return write(pen, countsText(sheet, column), x, below + 1, { size: 13, colour: MUTED, room }) + 10;
}

function drawChart(pen: CanvasRenderingContext2D, sheet: Sheet, y: number): number {
  const { paths, zero } = chart(sheet, INNER, CHART);
  pen.save();
  pen.translate(MARGIN, y);
  fill(pen, RULE, 0, zero, INNER, 1);
  paths.forEach((path, column) => {
    Object.assign(pen, { strokeStyle: strokeOf(column).colour, lineWidth: 2.5, lineJoin: 'round' });
    pen.setLineDash(strokeOf(column).dashes);
    pen.stroke(new Path2D(path));
  });
  pen.restore();
  return y + CHART;
}

function drawHands(pen: CanvasRenderingContext2D, sheet: Sheet, top: number): number {
  const width = (INNER - NUMBERS) / sheet.columns.length;
  const middle = (column: number) => MARGIN + NUMBERS + width * (column + 0.5);
  const gains = sheet.columns.map((_, column) => gainsOf(sheet, column));
  write(pen, t.hand, MARGIN, top, { size: 13, colour: MUTED });
  const heading = { size: 14, colour: TEXT, align: 'center', room: width - 6 } as const;
  let y = Math.max(
    ...sheet.columns.map(({ player }, column) => write(pen, nameOf(player), middle(column), top, heading)),
  );
  for (const hand of sheet.lines.keys()) {
    fill(pen, RULE, MARGIN, y + 5, INNER, 1);
    write(pen, String(hand + 1), MARGIN, y + 11, { size: 14, colour: MUTED });
    gains.forEach(({ [hand]: points }, column) => {
      const lettering = { size: 15, colour: colourOf(points ?? 0), bold: true, align: 'center' } as const;
      write(pen, points === null ? '–' : signed(points), middle(column), y + 10, lettering);
    });
    y = write(pen, handStory(sheet, hand + 1), MARGIN + NUMBERS, y + 31, {
      size: 12,
      colour: MUTED,
      room: INNER - NUMBERS,
    });
  }
  return y;
}
