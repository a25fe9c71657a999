<!-- @component What the server keeps, in plain words. `docs/host/privacy.md` says the same to the operator. -->
<script lang="ts">
  import { texts } from '../texts/define';

  let { sharedDatabase }: { sharedDatabase: boolean } = $props();

  const t = texts({
    title: ['隐私', 'Privacy'],
    kept: ['会保存什么', 'What is kept'],
    keptWords: [
      '你的昵称和头像、打过的每一局、房卡明细、签到、奖励和排名，还有登录过的设备是哪一类、上次什么时候用过。手机上会存一个登录标记，下次不用再登录。不要手机号，不要真名，也不把你的信息交给别家。',
      'Your nickname and avatar, every hand that you play, your room cards’ history, and your check-ins, rewards and rankings. For each signed-in device, its kind and when it was last used. One cookie keeps you signed in. There is no phone number, no real name and no tracking by others.',
    ],
    voice: ['家乡话录音', 'Your own recordings'],
    voiceWords: [
      '如果你录了家乡话，录音会存在服务器上，只发给同桌的人，他们的手机会留一份缓存。你可以随时删除，管理员也可以删；删除账号时会一起删掉。',
      'If you record calls in your own voice, they are stored on the server and sent only to those at your table, whose phones cache them. You or the operator can remove them at any time, and they are erased with your account.',
    ],
    photo: ['头像照片', 'Your photo'],
    photoWords: [
      '用照片做头像时，只上传你选的那一小块，不带拍摄的时间和地点。能看到你昵称的人都能看到它。换成别的头像或删除账号，照片就会删掉，管理员也可以删。',
      'Of a photo that you choose as your avatar, only the part that you pick is sent, without its time and place. Whoever sees your nickname sees it. Choosing another avatar or deleting your account erases it, and the operator can remove it.',
    ],
    newPhone: ['换手机', 'New phones'],
    newPhoneWords: [
      '你已登录的设备、亲友圈的圈主和管理员，都能让一部新手机登录你的账号。圈主这一项可以在亲友圈里关掉。你原来的设备会收到提醒，30 天内可以让它下线，所以登录的时间和由谁确认会保存 30 天。',
      'Your own devices, your circle’s owner and whoever runs the server can each let a new phone into your account. You can turn that off for the owner. Your older devices are told, and can undo it for 30 days, so when it came and who confirmed it are kept for that long.',
    ],
    notKept: ['不保存什么', 'What is not kept'],
    notKeptWords: [
      '聊天的文字和语音、上网地址和你的精确位置。位置要你同意才会用到。',
      'Chat, voice clips, your IP address and your exact position. A position is used only if you choose to share it.',
    ],
    cell: [
      '如果你把牌桌列在“附近的牌桌”里，列出期间会保存你所在的约 5 公里见方的区域。',
      'If you list your table under Nearby, the 5 km square that you are in is kept while it is listed.',
    ],
    seen: ['谁能看到', 'Who sees what'],
    seenWords: [
      '同桌的人能看到你们的战绩和回放，也能把回放分享给别人。排行榜上，只有同桌打过的人能看到你的昵称，除非你自己选择公开，或者管理员把排行榜设成了公开。管理员能看到玩家和牌桌，能封禁账号。管理后台不显示手牌，但所有记录都存在管理员的服务器上。',
      'Those at your table see the matches that you played together, and can share a replay. Rankings show your nickname only to those you have played with, unless you choose to be shown or the server is public. Whoever runs the server sees players and tables, and can ban an account. Their console shows no tiles, but they do hold the database.',
    ],
    circles: ['亲友圈', 'Circles'],
    circlesWords: [
      '会保存你在哪些亲友圈、圈里给你的称呼和每天的总分。圈里的成员能看到你是否在线，还有你在圈里打的每一场和回放。退出后，打过的战绩还留在圈里；删除账号后就不带名字了。',
      'The server keeps which circles you are in, the name that each gives you, and your daily totals. Its members see when you are online, and every match and replay that you play there. These stay if you leave, and lose your name if you delete your account.',
    ],
    deleting: ['永久删除账号', 'Deleting your account'],
    deletingWords: [
      '在“我的账号”里删除后，昵称、头像、找回码、奖励和排名都会删除。打过的牌局和房卡明细会留下，但不带名字。之前做的备份不受影响。',
      'Do so under My account. Your nickname, avatar, recovery code, rewards and rankings are erased. Past matches and the cards’ history stay, without a name. Backups made earlier are not changed.',
    ],
  });

  const parts = $derived([
    [t.kept, t.keptWords],
    [t.voice, t.voiceWords],
    [t.photo, t.photoWords],
    [t.newPhone, t.newPhoneWords],
    [t.notKept, `${t.notKeptWords} ${sharedDatabase ? t.cell : ''}`],
    [t.seen, t.seenWords],
    [t.circles, t.circlesWords],
    [t.deleting, t.deletingWords],
  ]);
</script>

<section class="card stack">
  <h2>{t.title}</h2>
  {#each parts as [heading, words] (heading)}
    <div>
      <h3>{heading}</h3>
      <p>{words}</p>
    </div>
  {/each}
</section>

<style>
  h3 {
    color: var(--gold);
  }
</style>
