import { common } from './common';
import { pick, type Pair } from './define';

const KNOWN: Record<string, Pair> = {
  bad_name: ['请先填写昵称，1 到 16 个字。', 'Enter a nickname of 1 to 16 characters first.'],
  bad_text: ['请输入 1 到 60 个字。', 'Type 1 to 60 characters.'],
  bad_request: [
    '出了点问题，请刷新页面再试。',
    'The server did not understand. Reload the page and try again.',
  ],
  bad_origin: [
    '服务器不认这个网址，请联系管理员。',
    'The server does not know this address. Tell whoever runs it.',
  ],
  no_account: ['登录已失效，请刷新页面。', 'You are no longer signed in. Reload the page.'],
  no_room: ['没有这个房间，或者房间已经关闭。', 'There is no such room, or it has closed.'],
  closed_by_operator: [
    '管理员关闭了这一桌。打完的局还在“我的战绩”里。',
    'Whoever runs the server closed this table. Its finished hands are under My matches.',
  ],
  not_found: [
    '找不到这个内容，或者它没有分享给你。',
    'This does not exist, or has not been shared with you.',
  ],
  members_only: [
    '这是亲友圈里的内容，只有成员能看。请向家人要亲友圈的链接。',
    'Only the members of its circle can see this. Ask your family for the circle’s link.',
  ],
  no_circle: [
    '这个亲友圈的链接或圈号不对，也可能已经换了。请向圈主要新的。',
    'This circle’s link or code is wrong, or has been replaced. Ask its owner for the new one.',
  ],
  no_member: ['这个人已经不在圈里了。', 'That player is no longer in the circle.'],
  no_table: ['这张桌子已经撤掉了。', 'That table has been taken away.'],
  not_manager: ['只有圈主和副圈主可以这样做。', 'Only the owner and the admins can do that.'],
  not_owner: ['只有圈主可以这样做。', 'Only the circle’s owner can do that.'],
  owner_stays: ['请先把圈主转给别人。', 'Hand the circle over first.'],
  same_person: ['这两个账号已经算同一个人了。', 'These accounts already count as one person.'],
  table_in_use: [
    '桌上还有人，等大家离开再试。',
    'Someone still sits at a table. Try again once they have left.',
  ],
  bad_circle_name: ['给亲友圈起个名字，1 到 16 个字。', 'Give the circle a name of 1 to 16 characters.'],
  circle_full: [
    '这个亲友圈人满了，或者等着同意的人太多。',
    'The circle is full, or too many wait for approval.',
  ],
  too_many_circles: ['最多能加入 20 个亲友圈，请先退出一个。', 'You can be in 20 circles. Leave one first.'],
  too_many_tables: ['圈里已经开了 50 桌，不能再开了。', 'The circle already has 50 open tables.'],
  too_many_ways: ['最多存 10 种玩法，请先撤掉一种。', 'A circle saves 10 ways. Remove one first.'],
  not_seated: ['你已不在这个房间里。', 'You no longer have a seat in this room.'],
  not_host: ['只有房主可以这样做。', 'Only the host can do that.'],
  not_ready: ['还有人没同意再来一场。', 'Someone has not agreed to a rematch yet.'],
  too_few_players: [
    '一个人开不了，请等人来，或者让电脑补位。',
    'One cannot play alone. Wait for someone, or add a bot.',
  ],
  not_now: ['现在不能发起投票。', 'A vote cannot start now.'],
  full: ['座位都坐满了。', 'Every seat is taken.'],
  started: ['牌局已经开始了。', 'The match has already started.'],
  seated_elsewhere: ['你在另一桌还没打完。', 'You are still in a match at another table.'],
  not_absent: ['这位牌友已经回来了。', 'That player is back at the table.'],
  in_challenge: ['你的每日挑战还没打完。', 'Your daily challenge is unfinished.'],
  paused: ['牌局暂停中。', 'The table is paused.'],
  illegal_move: ['现在不能这样打。', 'That move is not allowed now.'],
  too_soon: ['刚被否决，请过一分钟再发起。', 'That was just turned down. Wait a minute before asking again.'],
  too_fast: ['太频繁了，请稍后再试。', 'Too many tries. Wait a little.'],
  bad_record: ['这份牌谱有错，读不了。', 'This record has a fault, and cannot be read.'],
  too_large: ['内容太大了。', 'That is too large.'],
  too_many_watchers: ['观战的人已经满了。', 'This table has all the watchers that it can take.'],
  replaced: ['这桌牌已在别的页面打开。', 'This table is open in too many other pages.'],
  wrong_code: ['找回码不对，或者已经换了新的。', 'That recovery code is wrong, or has been replaced.'],
  wrong_number: [
    '号码不对，或者已经过期了。请再看一下新手机。',
    'That number is wrong, or has expired. Look at the new phone again.',
  ],
  cannot_confirm: [
    '这位成员没让圈主帮忙找回账号。',
    'This member does not let the circle’s owner confirm for them.',
  ],
  request_expired: ['这个号码已经失效了，请重新来一次。', 'That number no longer works. Ask again.'],
  dead_link: [
    '这个登录链接已经用过或者过期了，请再要一个新的。',
    'This sign-in link has been used, or has expired. Get a new one.',
  ],
  new_device: [
    '这部手机刚登录，为了安全，7 天内不能这样做。请用原来的手机，或者找管理员。',
    'For its first 7 days, a new device cannot do that. Use your older one, or ask whoever runs the server.',
  ],
  bad_photo: ['这张照片打不开，请换一张。', 'That picture cannot be read. Try another.'],
  not_invited: [
    '这里只对亲友开放。请让亲友发一个邀请链接或房间链接给你，点开就能进来；有房号也可以。',
    'This server is for family and friends. Ask one of them for an invitation, or a room’s link or code.',
  ],
  wrong_invitation: [
    '这个邀请已经失效了，请让亲友再发一个新的链接。',
    'That invitation no longer works. Ask your family or friends for a new link.',
  ],
  https_required: [
    '为了不泄露管理密码，请用 https:// 开头的网址打开管理后台，或者在服务器所在的局域网里打开。',
    'To keep the credential safe, open the console at an https:// address, or from the server’s own network.',
  ],
  price_changed: [
    '要用的房卡数变了，请看一下再点一次。',
    'The cost in room cards has changed. Check it, and tap again.',
  ],
  no_advice: ['这个房间不提供建议。', 'This room gives no advice.'],
  needs_location: ['这个房间要求每个人都共享位置。', 'This room needs everyone to share their location.'],
  too_close: [
    '这个房间开了防作弊：离得太近或连同一个网络的人不能同桌。',
    'This room refuses players who are near each other or share an address.',
  ],
  needs_https: [
    '这个网址没有加密，手机不提供位置。',
    'Browsers give no location here, since this address is not HTTPS.',
  ],
  location_denied: [
    '没有位置权限，请在浏览器设置里允许。',
    'Location is blocked. Allow it in the browser’s settings.',
  ],
  no_position: ['暂时定不了位。', 'Your location could not be found just now.'],
  no_cards: ['房卡不够了。每天签到都能领。', 'You have too few room cards. The daily check-in gives more.'],
  banned: [
    '这个账号已被停用。如有疑问，联系方式在“关于”页。',
    'This account has been suspended. The About page says whom to contact.',
  ],
  already_tried: ['今天的挑战你已经打过了，明天再来。', 'You have had today’s try. Come back tomorrow.'],
  still_secret: [
    '今天的挑战别人还要打，过了今天才能分享或导出。',
    'Others have yet to play today’s challenge, so it cannot be shared or exported until the day ends.',
  ],
  not_earned: ['还没达成，暂时拿不到。', 'You have not earned that yet.'],
  too_many_sockets: [
    '现在连接的人太多，正在排队重试…',
    'The server has too many connections. Trying again shortly…',
  ],
  not_saved: [
    '服务器暂时存不了牌局。已经打的都还在，恢复后会自动继续，不用刷新。',
    'The server cannot save moves just now. Nothing is lost, and play will resume by itself.',
  ],
  unavailable: [
    '服务器暂时忙不过来，请稍后再试。',
    'The server has trouble just now. Try again in a moment.',
  ],
};

export const isKnownRefusal = (code: string) => code === 'offline' || code in KNOWN;

export function refusalText(code: string): string {
  if (code === 'offline') return common.offline;
  return pick(KNOWN[code] ?? ['没成功，请稍后再试。', `That did not work (${code}). Try again in a moment.`]);
}
