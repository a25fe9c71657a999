<script lang="ts">
  import type { LoggedAction } from '../protocol/types';
  import { common, spacedCode } from '../texts/common';
  import { texts } from '../texts/define';
  import { client } from './client.svelte';
  import Listing from './Listing.svelte';
  import { shownTime } from './zoned';

  const t = texts({
    issue: ['生成管理密码给', 'Issued a credential to'],
    revoke: ['撤销管理员', 'Revoked the credential of'],
    sign_in: ['登录', 'Signed in'],
    close_table: ['关闭房间', 'Closed room'],
    ban: ['封禁', 'Banned'],
    unban: ['解封', 'Lifted the ban on'],
    remove_voice: ['删除家乡话录音', 'Removed the recordings of'],
    remove_photo: ['删除头像照片', 'Removed the photo of'],
    issue_link: ['生成登录链接给', 'Made a sign-in link for'],
    link_used: ['登录链接已使用', 'The sign-in link was used by'],
    sign_out_player: ['让所有设备下线', 'Signed out every device of'],
    grant: ['发房卡给', 'Granted cards to'],
    create_event: ['新建活动', 'Created event'],
    change_event: ['修改活动', 'Changed event'],
    cancel_event: ['取消活动', 'Cancelled event'],
    replace_invitation: ['换了邀请链接', 'Replaced the invitation'],
    download_backup: ['下载备份', 'Downloaded a backup'],
    commandLine: ['命令行', 'Command line'],
    none: ['还没有记录。', 'Nothing is logged yet.'],
  });

  function subjectOf({ action, subject, player }: LoggedAction): string {
    if (player !== null) return `${player || common.departed} (${subject.slice(0, 6)})`;
    if (action.endsWith('_event')) return `#${subject}`;
    return action === 'close_table' ? spacedCode(subject) : subject;
  }
</script>

<Listing path="/log" none={t.none} lines>
  {#snippet row(entry: LoggedAction)}
    <p>{t[entry.action]} <b>{subjectOf(entry)}</b>{entry.detail && ` · ${entry.detail}`}</p>
    <p class="note">{shownTime(entry.at, client.zone)} · {entry.operator || t.commandLine}</p>
  {/snippet}
</Listing>
