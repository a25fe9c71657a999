/** Draws a recovery code as a picture to keep. It says what it is for, since it may be needed years later. */

import { loadImage } from '../app/images';
import type { RecoveryKit } from '../protocol/types';
import { texts } from '../texts/define';

const [WIDTH, HEIGHT, QR] = [720, 960, 440];

const t = texts({
  title: ['牌友 · 找回码', 'Paiyou recovery code'],
  scan: ['换了手机，用微信扫这个码，就能找回账号', 'On a new phone, scan this to get your account back'],
  type: ['也可以打开下面的网址，填找回码', 'Or open this address and enter the code'],
  secret: ['别发给别人，也别发到群里', 'Do not send it to anyone'],
});

export async function drawRecoveryCode({ code, link, qr }: RecoveryKit, name: string): Promise<string> {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const { fontFamily } = getComputedStyle(document.body);

  function write(text: string, y: number, font: string, fillStyle = '#f6f1de') {
    Object.assign(pen, { font: `${font} ${fontFamily}`, fillStyle, textAlign: 'center' });
    pen.fillText(text, WIDTH / 2, y, WIDTH - 60);
  }

  pen.fillStyle = '#0e2c22';
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  write(t.title, 76, '700 44px', '#ffd866');
  write(name, 140, '700 40px');
  pen.imageSmoothingEnabled = false;
  pen.drawImage(await loadImage(qr), (WIDTH - QR) / 2, 172, QR, QR);
  write(t.scan, 662, '30px');
  write(t.type, 722, '26px', '#c3d8cb');
  write(link.split('#')[0], 760, '26px', '#c3d8cb');
  write(code, 838, '700 52px', '#ffd866');
  write(t.secret, 912, '700 30px', '#ffb4a8');
  return canvas.toDataURL('image/png');
}
