import type { Settings, Sheet } from '../protocol/types';
import { common, nameOf, spacedCode } from '../texts/common';
import { pick, signed, texts } from '../texts/define';
import { describe, gameName } from '../texts/games';
import { patternNames } from '../texts/scores';
import { fullTime } from '../texts/times';
import { countsText, playersOfHand, ranking, t } from './figures';

const story = texts({
  drawn: ['流局', 'No winner'],
  selfDraw: [(name: string) => `${name}自摸`, (name: string) => `${name} self-drew`],
  fed: [
    (name: string, giver: string) => `${name}胡牌，${giver}点炮`,
    (name: string, giver: string) => `${name} won, ${giver} dealt in`,
  ],
  auto: [(names: string) => `${names}托管`, (names: string) => `Auto-play: ${names}`],
});

const listed = (words: string[]) => words.join(pick(['、', ', ']));

export const sheetTitle = (sheet: Sheet, { rules }: Settings) =>
  gameName(rules) + (sheet.dissolved ? ` · ${t.dissolved}` : '');

export const dateAndRoom = ({ started_at, room }: Sheet, { practice }: Settings) =>
  fullTime(started_at) + (room && !practice ? ` · ${common.roomCode} ${spacedCode(room)}` : '');

/** Who won a hand, from whom and with what, and who was on auto-play. */
export function handStory(sheet: Sheet, number: number): string {
  const [line, auto] = [sheet.lines[number - 1], sheet.auto[number - 1]];
  const names = playersOfHand(sheet, number).map(nameOf);
  const wins = [line, ...(line.later_wins ?? [])].flatMap(({ winner, giver, patterns }) => {
    if (winner === null) return [story.drawn];
    const how = giver === null ? story.selfDraw(names[winner]) : story.fed(names[winner], names[giver]);
    return patterns.length ? [how, listed(patternNames(patterns))] : [how];
  });
  return [...wins, ...(auto.length ? [story.auto(listed(auto.map((seat) => names[seat])))] : [])].join(' · ');
}

/** The score sheet as text to paste into a chat. */
export function sheetText(sheet: Sheet, settings: Settings): string {
  const players = ranking(sheet).map((column) => {
    const { player, total } = sheet.columns[column];
    return `${nameOf(player)} ${signed(total)} (${countsText(sheet, column)})`;
  });
  return [sheetTitle(sheet, settings), describe(settings), ...players, dateAndRoom(sheet, settings)].join(
    '\n',
  );
}
