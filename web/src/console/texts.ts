import { pick, texts } from '../texts/define';
import { zoneName } from '../texts/times';

export const tabName = texts({
  tables: ['牌桌', 'Tables'],
  players: ['玩家', 'Players'],
  events: ['活动', 'Events'],
  log: ['日志', 'Log'],
});

export const refusals = texts({
  not_operator: ['管理密码不对，或者登录已失效。', 'The credential is wrong, or the sign-in has lapsed.'],
  console_off: ['管理后台还没开启。', 'The console is off.'],
  bad_request: ['有一项填得不对，请检查一下。', 'Something is not filled in rightly: '],
  event_over: ['这个活动已经结束或取消了。', 'That event has ended, or is cancelled.'],
  event_started: [
    '活动已经开始，不能再改开始时间和计分方式。',
    'It has started, so its start and what it counts cannot change.',
  ],
  disk_full: [
    '服务器的硬盘快满了，放不下备份。请先腾出空间。',
    'The server’s disk has no room for a backup. Free some space first.',
  ],
  backup_failed: ['备份没有做成。原因写在服务器的日志里。', 'The backup failed. The server’s log says why.'],
  too_many_events: ['进行中和未开始的活动最多 20 个。', 'At most 20 events can be running or coming.'],
});

export const eventKindName = texts({
  announcement: ['公告', 'Announcement'],
  free_rooms: ['免房卡', 'Free rooms'],
  race: ['积分赛', 'Points race'],
  task: ['限时任务', 'Special task'],
});

export const words = texts({
  search: ['搜索', 'Search'],
  everyGame: ['所有玩法', 'Any game'],
  cards: [(n: number) => `${n} 张房卡`, (n: number) => `${n} ${n === 1 ? 'card' : 'cards'}`],
  place: [(n: number) => `第 ${n} 名`, (n: number) => `Place ${n}`],
});

export const zoneNote = (zone: string) => pick([`按${zoneName(zone)}算`, `Times are in ${zoneName(zone)}`]);
