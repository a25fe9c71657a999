import type { CirclePage, CircleTable, CircleTotals } from '../protocol/types';
import { nameOf } from '../texts/common';
import { pick, signed, texts } from '../texts/define';
import { gameName, lengthName } from '../texts/games';

export const t = texts({
  circle: ['亲友圈', 'Circle'],
  circleName: ['亲友圈的名字', 'The circle’s name'],
  approval: ['加入要先同意', 'Approve newcomers'],
  approvalHelp: ['关着时，拿到链接的人都能直接加入。', 'Otherwise, anyone who has the link joins at once.'],
  owner: ['圈主', 'Owner'],
  admin: ['副圈主', 'Admin'],
  totals: ['战绩', 'Totals'],
  allGames: ['全部玩法', 'All games'],
  call: ['喊人', 'Call people'],
  save: ['保存', 'Save'],
  hands: [(n: number) => `${n} 局`, (n: number) => `${n} hand${n === 1 ? '' : 's'}`],
  wins: [(n: number) => `胡 ${n} 次`, (n: number) => `${n} won`],
});

const NUMERALS = '零一二三四';

export const joined = (names: string[]) => names.join(pick(['、', ', ']));

export const spacedCircleCode = (code: string) => `${code.slice(0, 5)} ${code.slice(5)}`;

/** Such as 三缺一. */
export function lacking(seats: unknown[]): string {
  const taken = seats.filter(Boolean).length;
  const free = seats.length - taken;
  if (!taken) return pick(['空桌', 'Empty']);
  return free
    ? pick([`${NUMERALS[taken]}缺${NUMERALS[free]}`, `Needs ${free} more`])
    : pick(['人齐了', 'Full']);
}

/** What 喊人 copies for the family's chat. */
export function callText({ settings, seats }: Pick<CircleTable, 'settings' | 'seats'>, link: string): string {
  const game = `${gameName(settings.rules)} ${lengthName(settings.length)}`;
  const names = joined(seats.flatMap((seat) => (seat && !seat.profile.bot ? [nameOf(seat.profile)] : [])));
  const words = names
    ? pick([`${lacking(seats)}！${game}，${names}在等你。`, `${lacking(seats)}! ${game}, with ${names}.`])
    : pick([`谁来打${game}？桌子开好了。`, `Who is for ${game}? The table is ready.`]);
  return `${words}\n${pick(['点开就能入座：', 'Tap to take a seat:'])}\n${link}`;
}

export const invitationText = ({ name, code, link }: CirclePage) =>
  pick([
    `来「${name}」一起打麻将！圈号 ${code}。不用下载，以后每次点这个链接就行：\n${link}`,
    `Join ${name} for mahjong! Its code is ${code}. There is nothing to install, and this link lasts:\n${link}`,
  ]);

export function spanText({ first, last, game }: CircleTotals): string {
  const days = first === last ? first : `${first} ${pick(['至', 'to'])} ${last}`;
  return `${days} · ${game ? gameName(game) : t.allGames}`;
}

type Row = CircleTotals['rows'][number];

/** The points that rank a person: those won from other people. */
export const amongMembers = (row: Row) => row.points - row.bot_points;

export const countsText = (row: Row) => `${t.hands(row.hands)} · ${t.wins(row.wins)}`;

export function botsText({ points, bot_points }: Row): string {
  if (!bot_points) return '';
  const [bots, all] = [signed(bot_points), signed(points)];
  return pick([`和电脑 ${bots}，合计 ${all}`, `With bots ${bots}, in all ${all}`]);
}

export function totalsText(name: string, totals: CircleTotals): string {
  const lines = totals.rows.map((row, place) => {
    const notes = [countsText(row), botsText(row)].filter(Boolean).join(' · ');
    return `${place + 1}. ${nameOf(row.profile)} ${signed(amongMembers(row))} (${notes})`;
  });
  return [`${name} · ${t.totals}`, spanText(totals), ...lines].join('\n');
}
