/** Draws the score sheet as a picture for a family chat. */

import type { Settings, Sheet } from '../protocol/types';
import { nameOf } from '../texts/common';
import { signed } from '../texts/define';
import { describe, gameName } from '../texts/games';
import { avatarColour, avatarSign } from '../ui/avatars';
import { chart, countsText, LINE_COLOURS, LINE_DASHES, ranking, t } from './figures';

const [WIDTH, MARGIN, PLAYER, CHART, LINE] = [420, 22, 62, 130, 25];
const [TEXT, MUTED, GOLD, LOSS, RULE] = ['#f6f1de', '#c3d8cb', '#ffd866', '#a9cdf2', '#31584a'];

const colourOf = (points: number) => (points > 0 ? GOLD : points < 0 ? LOSS : MUTED);

export function drawSheet(sheet: Sheet, settings: Settings): string {
  const height = 215 + sheet.players.length * PLAYER + CHART + LINE * sheet.lines.length;
  const canvas = Object.assign(document.createElement('canvas'), { width: 2 * WIDTH, height: 2 * height });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const { fontFamily } = getComputedStyle(document.body);
  const inner = WIDTH - 2 * MARGIN;

  function write(
    text: string,
    x: number,
    y: number,
    font: string,
    colour: string,
    align: CanvasTextAlign = 'left',
    room = inner,
  ) {
    Object.assign(pen, {
      font: `${font} ${fontFamily}`,
      fillStyle: colour,
      textAlign: align,
      textBaseline: 'middle',
    });
    pen.fillText(text, x, y, room);
  }

  function fill(colour: string, x: number, y: number, across: number, down: number) {
    pen.fillStyle = colour;
    pen.fillRect(x, y, across, down);
  }

  pen.scale(2, 2);
  fill('#0e2c22', 0, 0, WIDTH, height);
  write(gameName(settings.rules), MARGIN, 40, "30px 'Paiyou Kai',", GOLD);
  write(sheet.dissolved ? t.dissolved : '', WIDTH - MARGIN, 42, '13px', MUTED, 'right');
  write(describe(settings), MARGIN, 74, '13px', MUTED);

  let y = 94;
  for (const seat of ranking(sheet)) {
    const profile = sheet.players[seat];
    fill(RULE, MARGIN, y, inner, 1);
    pen.fillStyle = avatarColour(profile);
    pen.beginPath();
    pen.arc(MARGIN + 21, y + 31, 21, 0, 2 * Math.PI);
    pen.fill();
    write(avatarSign(profile), MARGIN + 21, y + 32, '700 21px', '#fff', 'center');
    write(nameOf(profile), MARGIN + 54, y + 21, '700 18px', LINE_COLOURS[seat], 'left', 220);
    write(countsText(sheet, seat), MARGIN + 54, y + 43, '13px', MUTED);
    write(
      signed(sheet.totals[seat]),
      WIDTH - MARGIN,
      y + 31,
      '700 28px',
      colourOf(sheet.totals[seat]),
      'right',
    );
    y += PLAYER;
  }

  const { paths, zero } = chart(sheet, inner, CHART);
  pen.save();
  pen.translate(MARGIN, y + 16);
  fill(RULE, 0, zero, inner, 1);
  paths.forEach((path, seat) => {
    Object.assign(pen, { strokeStyle: LINE_COLOURS[seat], lineWidth: 2.5, lineJoin: 'round' });
    pen.setLineDash(LINE_DASHES[seat]);
    pen.stroke(new Path2D(path));
  });
  pen.restore();

  y += CHART + 50;
  const column = (seat: number) => MARGIN + 36 + ((inner - 36) * (seat + 0.5)) / sheet.players.length;
  write(t.hand, MARGIN, y, '13px', MUTED);
  sheet.players.forEach((profile, seat) =>
    write(nameOf(profile), column(seat), y, '14px', TEXT, 'center', 78),
  );
  sheet.lines.forEach(({ deltas }, hand) => {
    y += LINE;
    write(String(hand + 1), MARGIN, y, '14px', MUTED);
    deltas.forEach((points, seat) =>
      write(signed(points), column(seat), y, '700 15px', colourOf(points), 'center'),
    );
  });
  write('牌友 Paiyou', WIDTH / 2, height - 26, '13px', MUTED, 'center');
  return canvas.toDataURL('image/png');
}
