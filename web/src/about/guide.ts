import type { Pair } from '../texts/define';

export const GUIDE: { title: Pair; steps: Pair[] }[] = [
  {
    title: ['没打过麻将', 'If you have never played'],
    steps: [
      [
        '在首页点“学打麻将”，跟着一步一步打。每课一两分钟，点错了也没关系。',
        'Tap “Learn to play” on Home, and follow the coach. A lesson takes a minute or two, and mistakes cost nothing.',
      ],
      [
        '打完一场，在总战绩里点“复盘”，把最吃亏的几手再打一次，看看为什么。',
        'After a match, tap “Review my costliest decisions” on the score sheet to choose again and see why.',
      ],
    ],
  },
  {
    title: ['入座', 'Taking a seat'],
    steps: [
      [
        '点开家人发来的链接，起个名字，点“入座”。不用下载，不用注册。',
        'Open the link that you were sent, type a name and tap “Take a seat”. There is nothing to install.',
      ],
      [
        '只有房号也行：在首页点“加入房间”，按出六位数字。',
        'With only a room’s code, tap “Join a room” on Home and type its six digits.',
      ],
    ],
  },
  {
    title: ['亲友圈', 'Your family’s circle'],
    steps: [
      [
        '常在一起打，就在首页点“建个亲友圈”，把链接发到群里。以后每次都点这个链接。',
        'If you play together often, tap “Found a circle” on Home and send its link to your chat. Use that link from then on.',
      ],
      [
        '看到有空位的桌子，点“入座”，人齐了自动开打。缺人就点“喊人”，到群里粘贴。点“战绩”看这周谁赢得多。',
        'Tap “Take a seat” at any table with room, and it starts when it is full. “Call people” copies a message for the chat, and “Totals” shows who is ahead.',
      ],
    ],
  },
  {
    title: ['自己开一桌', 'Opening a table'],
    steps: [
      [
        '在首页点“开房间”，选好几个人、什么玩法。再点“复制邀请”，到微信群里长按、粘贴。',
        'Tap “Create a room” and choose how many are playing, and what. Then tap “Copy invitation” and paste it into your chat.',
      ],
      [
        '人不齐也能打：两三个人可以直接开始，也可以让电脑补位。',
        'Two or three can start as they are, or let bots fill the empty seats.',
      ],
    ],
  },
  {
    title: ['出牌', 'Playing'],
    steps: [
      [
        '点一下牌，牌会抬起来；再点一下就打出去。往上一划也能打出去。点错了，点另一张就行。',
        'Tap a tile to raise it, and again to discard it. A flick upward discards it too. If you raised the wrong one, just tap another.',
      ],
      [
        '能吃、碰、杠、胡的时候，会出现大按钮。不想要就点“过”。',
        'When you can chow, pung, kong or win, large buttons appear. Tap “Pass” if you do not want to.',
      ],
      [
        '看不清，就点“横屏”，把手机横过来，或者在菜单里打开“大牌面”。',
        'If the tiles are hard to read, tap “Turn” and hold the phone sideways, or switch on “Large tiles” in the menu.',
      ],
    ],
  },
  {
    title: ['有事走开', 'Stepping away'],
    steps: [
      [
        '菜单里点“托管”，电脑先替你打；也可以点“申请暂停”，请大家等一等。',
        'In the menu, “Auto-play” lets a bot play for you, and “Ask to pause” asks the others to wait.',
      ],
      [
        '有人离线了，菜单里点“换人”，可以帮他托管，也可以投票换人。自己要先走，点“离开牌局”。',
        'If someone goes offline, “Absent players” in the menu puts them on auto-play or replaces them. To go early yourself, choose “Leave the match”.',
      ],
      [
        '不想打了，点“申请解散”。超过一半人同意就解散，打完的局照算。',
        '“Ask to end” ends the match if more than half agree. Finished hands still count.',
      ],
    ],
  },
  {
    title: ['掉线了', 'If you are cut off'],
    steps: [
      [
        '不用慌，座位和牌都还在。再点一次原来的链接，或者在首页点“回到你的牌桌”。',
        'Your seat and your tiles are kept. Open the same link again, or tap “Back to your table” on Home.',
      ],
    ],
  },
  {
    title: ['聊天和战绩', 'Talk and scores'],
    steps: [
      [
        '点牌桌上的聊天按钮，可以发表情、打字，也可以按住说话。',
        'The table’s talk button sends emoji and text, or your voice while you hold it.',
      ],
      [
        '想用家乡话报牌，在“我的账号”里点“录我的家乡话”。音量也在那里调。',
        'To have your moves called in your own dialect, tap “Record my own voice” under “My account”. The volumes are there too.',
      ],
      [
        '打完后点“存成图片”，长按图片就能发到群里。以前的牌局在“我的战绩”里，还能看回放。',
        'After a match, tap “Save as a picture”, then press and hold it to send it. Earlier matches and their replays are under “My matches”.',
      ],
    ],
  },
  {
    title: ['换手机', 'Changing phones'],
    steps: [
      [
        '在新手机上点开亲友圈或房间的链接，点“换了手机？找回账号”，选自己的名字。把显示的号码念给圈主，或者填到原来的手机上，账号和座位就回来了。',
        'On the new phone, open your circle’s or room’s link, tap “New phone?” and give your name. Read its number to the circle’s owner, or enter it on your old phone, and your account and seat are back.',
      ],
      [
        '没有亲友圈，就先存一张找回码：在首页点自己的名字，点“生成找回码”，再点“存成图片”。换了手机，扫这张图就行。',
        'With no circle, keep a recovery code: tap your name on Home, make one and save it as a picture. Scan that on the new phone.',
      ],
      [
        '想从微信换到浏览器里玩，在“我的账号”里点“到浏览器里玩”。那里还能用照片做头像。',
        'To take your account out of WeChat, tap “Continue in the browser” under “My account”. You can choose a photo as your avatar there too.',
      ],
    ],
  },
  {
    title: ['不花钱', 'It is free'],
    steps: [
      [
        '房卡靠每天签到领，不卖。分数只是记个输赢，不能换钱。',
        'Room cards come from the daily check-in, and are never sold. Points only keep the score.',
      ],
    ],
  },
];
