<!-- @component The seats in mid-match: auto-play or a vote for someone who is away, and a call for a newcomer. -->
<script lang="ts">
  import { copy } from '../app/copy';
  import type { RoomView } from '../protocol/types';
  import { nameOf } from '../texts/common';
  import { texts } from '../texts/define';
  import Dialog from '../ui/Dialog.svelte';
  import type { Live } from './live.svelte';
  import SeatList from './SeatList.svelte';

  let { live, room, onclose }: { live: Live; room: RoomView; onclose: () => void } = $props();

  const t = texts({
    title: ['托管和换人', 'Absent players'],
    you: ['你', 'You'],
    online: ['在线', 'Online'],
    away: ['离线', 'Away'],
    auto: ['托管中', 'On auto-play'],
    help: ['帮他托管', 'Auto-play'],
    replace: ['申请换人', 'Replace'],
    how: [
      '有人离线半分钟，就可以帮他托管，他回来点一下就能接着打。要是回不来了，可以投票换人，打完的分还算他的。',
      'After half a minute offline, a player can be put on auto-play, which one tap of theirs ends. If they will not be back, vote to replace them. They keep the points of their hands.',
    ],
    coming: [(name: string) => `${name}下一局上桌。`, (name: string) => `${name} plays from the next hand.`],
    invite: ['复制邀请，喊人来替', 'Copy an invitation to the free seat'],
    invitation: [
      (link: string) => `我们这桌空出一个位子，点开就能接着打：\n${link}`,
      (link: string) => `A seat is free at our table. Open the link to take it:\n${link}`,
    ],
  });

  const notes = (seat: number) => (seat === live.seat ? t.you : t[room.presence[seat]]);

  function then(action: () => void) {
    action();
    onclose();
  }
</script>

<Dialog title={t.title} {onclose}>
  <SeatList seats={room.seats} free={room.free_seats} {notes}>
    {#snippet action(seat)}
      {#if seat !== live.seat}
        {#if [...room.absent, ...room.overdue].includes(seat) && room.presence[seat] !== 'auto'}
          <button
            class="button small primary"
            disabled={!live.connected}
            onclick={() => then(() => live.send(['auto', true, seat]))}
          >
            {t.help}
          </button>
        {/if}
        {#if room.absent.includes(seat)}
          <button class="button small" onclick={() => then(() => live.send(['propose', 'replace', seat]))}>
            {t.replace}
          </button>
        {/if}
      {/if}
    {/snippet}
  </SeatList>
  {#each room.successors as profile, seat (seat)}
    {#if profile}<p>{t.coming(nameOf(profile))}</p>{/if}
  {/each}
  {#if room.free_seats.length}
    <button class="button primary" onclick={() => copy(t.invitation(`${location.origin}/r/${room.code}`))}>
      {t.invite}
    </button>
  {/if}
  <p class="note">{t.how}</p>
</Dialog>
