/** The words for tasks and achievements, by the server's ids. */

import { achievementWords } from '../games/achievements';
import type { TaskTerms } from '../protocol/types';
import { byId, pick, type Pair } from '../texts/define';

export const taskName = byId({
  play_hands: ['打完 4 局', 'Play 4 hands'],
  win_hand: ['胡 1 局', 'Win a hand'],
  win_hands: ['胡 2 局', 'Win 2 hands'],
  win_self_draw: ['自摸 1 次', 'Win by self-draw'],
  make_pungs: ['碰 3 次', 'Make 3 pungs'],
  make_kong: ['杠 1 次', 'Make a kong'],
  finish_match: ['打完 1 场', 'Play a match to its end'],
  finish_challenge: ['完成 1 次每日挑战', 'Finish a daily challenge'],
});

export const achievementName = byId({
  ...achievementWords('name'),
  first_win: ['开张大吉', 'First win'],
  self_draw: ['自力更生', 'Self-made'],
  first_kong: ['开杠', 'First kong'],
  match_won: ['拔得头筹', 'Top of the table'],
  hands_100: ['渐入佳境', 'Warming up'],
  hands_1000: ['千锤百炼', 'A thousand hands'],
  wins_50: ['手气正旺', 'On fire'],
  firsts_10: ['十场夺魁', 'Ten times first'],
  streak_3: ['常来常往', 'Dropping by'],
  streak_7: ['一周全勤', 'A full week'],
  streak_30: ['风雨无阻', 'Rain or shine'],
  tasks_20: ['勤能补拙', 'Diligent'],
  challenges_1: ['初试身手', 'First challenge'],
  challenges_10: ['越战越勇', 'Ten challenges'],
});

export const achievementHelp = byId({
  ...achievementWords('help'),
  first_win: ['胡一局', 'Win a hand'],
  self_draw: ['自摸一次', 'Win by self-draw'],
  first_kong: ['杠一次', 'Make a kong'],
  match_won: ['打完一场并得第一', 'Finish a match in first place'],
  hands_100: ['打完 100 局', 'Play 100 hands'],
  hands_1000: ['打完 1000 局', 'Play 1,000 hands'],
  wins_50: ['胡 50 局', 'Win 50 hands'],
  firsts_10: ['10 场得第一', 'Come first in 10 matches'],
  streak_3: ['连续签到 3 天', 'Check in 3 days in a row'],
  streak_7: ['连续签到 7 天', 'Check in 7 days in a row'],
  streak_30: ['连续签到 30 天', 'Check in 30 days in a row'],
  tasks_20: ['领取 20 个每日任务奖励', 'Collect 20 daily tasks'],
  challenges_1: ['完成 1 次每日挑战', 'Finish a daily challenge'],
  challenges_10: ['完成 10 次每日挑战', 'Finish 10 daily challenges'],
});

const MEASURES: Record<TaskTerms['measure'], Pair> = {
  hands: ['打完 # 局', 'Hands to play: #'],
  wins: ['胡 # 局', 'Hands to win: #'],
  self_draws: ['自摸 # 次', 'Wins by self-draw: #'],
  pungs: ['碰 # 次', 'Pungs to make: #'],
  kongs: ['杠 # 次', 'Kongs to make: #'],
  matches: ['打完 # 场', 'Matches to finish: #'],
  firsts: ['# 场得第一', 'First places: #'],
  challenges: ['完成 # 次每日挑战', 'Daily challenges to finish: #'],
};

export const eventTaskName = ({ measure, goal }: TaskTerms) =>
  pick(MEASURES[measure]).replace('#', String(goal));
