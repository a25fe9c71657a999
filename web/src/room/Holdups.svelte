<!-- @component What holds up play: a vote, or a pause. -->
<script lang="ts">
  import { secondsUntil, timeUntil } from '../app/clock';
  import type { RoomView } from '../protocol/types';
  import { common, nameOf } from '../texts/common';
  import { texts } from '../texts/define';
  import Dialog from '../ui/Dialog.svelte';
  import type { Live } from './live.svelte';
  import SeatList from './SeatList.svelte';

  interface Props {
    live: Live;
    room: RoomView;
    /** The pause whose dialog has been put away. */
    putAway: number | null;
    ontalk: () => void;
  }

  let { live, room, putAway = $bindable(), ontalk }: Props = $props();

  const t = texts({
    pause: [(name: string) => `${name}申请暂停`, (name: string) => `${name} asks for a pause`],
    dissolve: [(name: string) => `${name}申请解散`, (name: string) => `${name} asks to end the match`],
    replace: [(name: string) => `${name}申请换人`, (name: string) => `${name} asks to replace a player`],
    replaceNeeds: ['超过一半人同意就换。', 'It happens if more than half of the others agree.'],
    replaces: [
      (name: string) => `${name}不在，位子先由电脑替着，别人可以来坐。`,
      (name: string) => `${name} is away. A bot would hold the seat until someone takes it.`,
    ],
    offline: ['离线', 'Away'],
    talk: ['聊天', 'Talk'],
    keeps: ['打完的局照算，这一局作废。', 'Finished hands are kept, and this one does not count.'],
    keepsAll: ['打完的局都照算，不再开下一局。', 'Every hand so far counts, and no more are dealt.'],
    pauseNeeds: ['超过一半人同意就暂停。', 'The table pauses if more than half agree.'],
    dissolveNeeds: ['超过一半人同意就解散。', 'The match ends if more than half agree.'],
    deadline: [
      (s: number) => `${s} 秒后，不表态算同意。`,
      (s: number) => `In ${s} s, silence counts as yes.`,
    ],
    sending: ['正在发送…', 'sending…'],
    yes: ['同意', 'Yes'],
    no: ['不同意', 'No'],
    thinking: ['还没表态', 'No answer yet'],
    paused: ['牌局暂停中', 'The table is paused'],
    resumes: [
      (time: string) => `${time} 后自动继续。`,
      (time: string) => `Play goes on by itself in ${time}.`,
    ],
    resume: ['继续打', 'Resume now'],
    end: ['申请解散', 'Ask to end the match'],
  });

  const vote = $derived(room.vote);

  function talk() {
    putAway = room.paused_until;
    ontalk();
  }

  function answerOf(seat: number): string {
    if (seat === vote?.subject) return t.offline;
    const unconfirmed = seat === live.seat ? live.taps.vote : null;
    if (unconfirmed !== null) return `${unconfirmed ? t.yes : t.no} · ${t.sending}`;
    return vote?.answers[seat] === null ? t.thinking : vote?.answers[seat] ? t.yes : t.no;
  }
</script>

{#if vote}
  <Dialog title={t[vote.motion](nameOf(room.seats[vote.proposer]))}>
    <p class="note">
      {#if vote.motion === 'dissolve'}{room.phase === 'playing' ? t.keeps : t.keepsAll}{/if}
      {#if vote.subject !== null}{t.replaces(nameOf(room.seats[vote.subject]))}{/if}
      {t[`${vote.motion}Needs`]}
      {t.deadline(secondsUntil(live.localTime(vote.ends_at)))}
    </p>
    {#if live.seat !== null && vote.answers[live.seat] === null && live.taps.vote === null}
      <div class="row">
        <button class="button grow" onclick={() => live.send(['vote', false])}>{t.no}</button>
        <button class="button primary grow" onclick={() => live.send(['vote', true])}>{t.yes}</button>
      </div>
    {/if}
    <SeatList seats={room.seats} notes={answerOf} />
  </Dialog>
{:else if room.paused_until && room.paused_until !== putAway}
  <Dialog title={t.paused} onclose={() => (putAway = room.paused_until)}>
    <p>{t.resumes(timeUntil(live.localTime(room.paused_until)))}</p>
    {#if live.seat !== null}
      <button class="button primary" onclick={() => live.send(['resume'])}>{t.resume}</button>
    {/if}
    <div class="row wrap">
      <a class="button grow" href="/">{common.home}</a>
      {#if live.seat !== null}
        <button class="button grow" onclick={talk}>{t.talk}</button>
        <button class="button grow" onclick={() => live.send(['propose', 'dissolve'])}>{t.end}</button>
      {/if}
    </div>
  </Dialog>
{/if}
