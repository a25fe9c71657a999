<!-- @component Asks whether to give up the seat that this player has, for the one that she has just asked for. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { account } from '../app/account.svelte';
  import { seatQuestion } from '../app/seat.svelte';
  import { spacedCode } from '../texts/common';
  import { texts } from '../texts/define';
  import Dialog from '../ui/Dialog.svelte';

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
  {const { loss, answer } = $derived(seatQuestion.open)}
  <Dialog
    title={loss === 'in_challenge' || loss === 'would_end_practice' ? t.unfinished : t.seated}
    onclose={() => answer(false)}
  >
    <p>{losses[loss]}</p>
    {#if account.me?.room}
      <a class="button primary" href="/r/{account.me.room}">{t.back} · {spacedCode(account.me.room)}</a>
    {/if}
    <button class="button danger" onclick={() => answer(true)}>{actions[loss]}</button>
  </Dialog>
{/if}
