<!-- @component Asks what `takeSeat` needs to know: whether to give up an old seat, or what to call the player. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { account } from '../app/account.svelte';
  import { seatQuestion } from '../app/seat.svelte';
  import { common, spacedCode } from '../texts/common';
  import { texts } from '../texts/define';
  import Dialog from '../ui/Dialog.svelte';
  import NameQuestion from './NameQuestion.svelte';

  const t = texts({
    seated: ['你还在另一桌', 'You have a seat elsewhere'],
    unfinished: ['你还有一桌没打完', 'You have an unfinished match'],
    back: ['回到你的牌桌', 'Back to your table'],
  });
  const losses = texts({
    would_leave_seat: ['换过来，原来那桌的座位就让出去了。', 'Going on gives up your seat at that table.'],
    would_close_room: [
      '换过来，你开的房间会关闭，发出去的邀请就不能用了。',
      'Going on closes the room that you made, and its invitation stops working.',
    ],
    seated_elsewhere: [
      '那桌的人还在等你。要换桌，请先回去，在菜单里点“离开牌局”。',
      'The others there need you. To change tables, go back and choose Leave the match from its menu.',
    ],
    would_end_practice: ['换过来，没打完的练习就结束了。', 'Going on ends your unfinished practice.'],
    in_challenge: [
      '你的每日挑战还没打完。放弃后不算成绩，也不能重来。',
      'Your daily challenge is unfinished. If you give it up, it is not ranked and cannot be tried again.',
    ],
  });
  const actions = texts({
    would_leave_seat: ['让出座位，继续', 'Give up the seat'],
    would_close_room: ['关闭房间，继续', 'Close that room'],
    would_end_practice: ['结束练习，继续', 'End the practice'],
    in_challenge: ['放弃挑战，继续', 'Give up the challenge'],
  });

  onDestroy(() => seatQuestion.open?.answer(false));
</script>

{#if seatQuestion.open}
  {const { about, answer } = $derived(seatQuestion.open)}
  {#if about === 'name'}
    <NameQuestion {answer} />
  {:else}
    <Dialog
      title={about === 'would_leave_seat' || about === 'would_close_room' ? t.seated : t.unfinished}
      onclose={() => answer(false)}
    >
      <p>{losses[about]}</p>
      {#if account.me?.room}
        <a class="button primary" href="/r/{account.me.room}">{t.back} · {spacedCode(account.me.room)}</a>
      {/if}
      {#if about !== 'seated_elsewhere'}
        <button class="button danger" onclick={() => answer(true)}>{actions[about]}</button>
      {/if}
      <button class="button" onclick={() => answer(false)}>{common.cancel}</button>
    </Dialog>
  {/if}
{/if}
