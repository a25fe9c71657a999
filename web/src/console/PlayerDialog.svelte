<script lang="ts">
  import { limitText } from '../app/text';
  import { tell } from '../app/toast.svelte';
  import { newKey, Refusal } from '../protocol/api';
  import type { ListedPlayer } from '../protocol/types';
  import { common, spacedCode } from '../texts/common';
  import { texts } from '../texts/define';
  import Avatar from '../ui/Avatar.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { client, ConsoleTask } from './client.svelte';
  import Field from './Field.svelte';
  import PlayerLink from './PlayerLink.svelte';
  import PlayerVoice from './PlayerVoice.svelte';
  import { words } from './texts';
  import { shownTime } from './zoned';

  let { player, onclose }: { player: ListedPlayer; onclose: () => void } = $props();

  const t = texts({
    id: ['编号', 'Id'],
    since: ['注册于', 'Joined'],
    amount: ['发几张房卡', 'Cards to grant'],
    message: ['留言（玩家看得到，可不填）', 'A note that the player sees (optional)'],
    grant: ['发房卡', 'Grant cards'],
    granted: [
      (cards: string) => `已发放，现有 ${cards}`,
      (cards: string) => `Granted. The player has ${cards}`,
    ],
    grantedBefore: [
      '刚才那次其实已经发出去了，这次没有再发。请看一下现在的房卡数。',
      'Your earlier try did go through, so this one granted nothing. Check the balance.',
    ],
    reason: ['原因（只记在日志里，可不填）', 'Reason, for the log only (optional)'],
    banHelp: [
      '封禁后，这个账号立刻离线，不能再入座或领奖。随时可以解封。',
      'A banned account is disconnected at once, and cannot play or collect rewards. You can lift a ban at any time.',
    ],
    offerLink: ['帮忙找回账号…', 'Give a sign-in link…'],
    removePhoto: ['删除头像照片', 'Remove the photo'],
    photoRemoved: ['照片已删除', 'The photo is removed'],
    offerBan: ['封禁…', 'Ban…'],
    ban: ['确定封禁', 'Ban this player'],
    unban: ['解除封禁', 'Lift the ban'],
    banned: ['已封禁', 'Banned'],
    unbanned: ['已解封', 'The ban is lifted'],
  });

  // One for as long as the dialog is open, so that trying again after a lost answer grants only once.
  const occasion = newKey();
  const task = new ConsoleTask();
  let amount = $state(10);
  let message = $state('');
  let reason = $state('');
  let step = $state<'ban' | 'link'>();

  async function grant() {
    const body = { amount, occasion, note: message };
    try {
      const { cards } = await client.ask<ListedPlayer>('POST', `/players/${player.id}/cards`, body);
      finish(t.granted(words.cards(cards)));
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'already_granted')) throw error;
      finish(t.grantedBefore);
    }
  }

  async function setBanned(banned: boolean) {
    await client.ask('PUT', `/players/${player.id}/ban`, { banned, note: reason });
    finish(banned ? t.banned : t.unbanned);
  }

  async function removePhoto() {
    await client.ask('DELETE', `/players/${player.id}/photo`);
    finish(t.photoRemoved);
  }

  function finish(news: string) {
    onclose();
    tell(news);
  }
</script>

<Dialog title={player.name} {onclose}>
  <div class="note">
    <p>{t.id} {player.id}</p>
    <p>{t.since} {shownTime(player.created_at, client.zone)}</p>
    {#if player.room}
      <p>{common.roomCode} <a href="/console/tables/{player.room}">{spacedCode(player.room)}</a></p>
    {/if}
  </div>
  {#if step === 'link'}
    <PlayerLink id={player.id} />
  {:else if step === 'ban'}
    <form class="stack" onsubmit={task.onsubmit(() => setBanned(true))}>
      <p>{t.banHelp}</p>
      <Field name={t.reason}><input type="text" {@attach limitText(60)} bind:value={reason} /></Field>
      <button class="button danger">{t.ban}</button>
    </form>
  {:else}
    {#if client.session?.cards_enabled}
      <form class="stack" onsubmit={task.onsubmit(grant)}>
        <Field name={t.amount}>
          <input type="number" required min="1" max="10000" bind:value={amount} />
        </Field>
        <Field name={t.message}><input type="text" {@attach limitText(60)} bind:value={message} /></Field>
        <button class="button primary">{t.grant}</button>
      </form>
    {/if}
    <button class="button" onclick={() => (step = 'link')}>{t.offerLink}</button>
    {#if player.photo}
      <div class="row" style:--avatar="72px">
        <Avatar profile={{ ...player, bot: null }} />
        <button class="button grow" onclick={() => task.run(removePhoto)}>{t.removePhoto}</button>
      </div>
    {/if}
    <PlayerVoice id={player.id} ondone={finish} />
    {#if player.banned}
      <button class="button" onclick={() => task.run(() => setBanned(false))}>{t.unban}</button>
    {:else}
      <button class="button danger" onclick={() => (step = 'ban')}>{t.offerBan}</button>
    {/if}
  {/if}
</Dialog>
