import type { Refusal } from '../protocol/api';
import { pick, texts } from '../texts/define';

export const t = texts({
  replay: ['录像回放', 'Replay'],
  matches: ['我的战绩', 'My matches'],
  none: ['还没有打完的牌局。', 'You have no finished hands yet.'],
  more: ['更早的', 'Earlier matches'],
  inPlay: ['进行中', 'In play'],
  hands: [(n: number) => `${n} 局`, (n: number) => (n === 1 ? '1 hand' : `${n} hands`)],
  code: ['回放码', 'Replay code'],
  open: ['打开', 'Open'],
  openFile: ['打开牌谱文件', 'Open a record file'],
  badCode: ['请填回放码，或者把回放链接整个粘贴进来。', 'Enter a replay’s code, or paste its whole link.'],
  share: ['分享这一局', 'Share this hand'],
  shareHelp: [
    '分享后，拿到链接或回放码的人能看到这一局的所有人的牌和昵称。',
    'Anyone with its link or code will see this hand’s tiles and nicknames.',
  ],
  copyLink: ['复制到这一步的链接', 'Copy a link to this move'],
  records: ['导出牌谱', 'Export records'],
  scores: ['导出表格', 'Export scores (CSV)'],
});

/** The server explains in English, so the Chinese gives only the kind of fault and its line. */
export function fileFault({ code, message }: Refusal): string {
  const line = /^line (\d+)/.exec(message)?.[1];
  const chinese =
    code === 'too_large'
      ? '文件太大，或者局数太多'
      : line
        ? `第 ${line} 行不是完整的牌谱`
        : '它不是牌谱，或者内容有错';
  return pick([`这个文件读不了：${chinese}。`, `This file cannot be read: ${message}`]);
}
