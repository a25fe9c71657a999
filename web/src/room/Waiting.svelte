<script lang="ts">
  import { prefs } from '../app/prefs.svelte';
  import Cost from '../cards/Cost.svelte';
  import NearButton from '../near/NearButton.svelte';
  import type { Invitation, RoomView } from '../protocol/types';
  import { nameOf } from '../texts/common';
  import { texts } from '../texts/define';
  import BotChoice from '../ui/BotChoice.svelte';
  import Icon from '../ui/Icon.svelte';
  import Page from '../ui/Page.svelte';
  import Invite from './Invite.svelte';
  import type { Live } from './live.svelte';
  import RulesCard from './RulesCard.svelte';
  import SeatList from './SeatList.svelte';

  interface Props {
    live: Live;
    room: RoomView;
    invitation: Invitation;
    onleave: () => void;
  }

  let { live, room, invitation, onleave }: Props = $props();

  const t = texts({
    title: ['等人入座', 'Waiting room'],
    host: ['房主', 'Host'],
    you: ['你', 'You'],
    away: ['离线', 'Away'],
    undecided: ['还没点再来一场', 'Yet to agree to a rematch'],
    bots: ['电脑水平', 'Bots’ level'],
    addBot: ['加电脑', 'Add a bot'],
    remove: [(name: string) => `请${name}离开`, (name: string) => `Remove ${name}`],
    start: ['开始', 'Start'],
    startWithBots: ['电脑补位并开始', 'Start with bots'],
    shuffling: ['正在洗牌…', 'Shuffling…'],
    waitForHost: ['等房主开始…', 'Waiting for the host…'],
    waitForOthers: ['等其他人…', 'Waiting for the others…'],
    leave: ['离开', 'Leave'],
  });

  const isHost = $derived(live.seat === room.host);
  const allAgree = $derived(room.seats.every((each, seat) => !each || room.ready[seat]));

  const notes = (seat: number) =>
    [
      seat === live.seat && t.you,
      seat === room.host && t.host,
      room.presence[seat] === 'away' && t.away,
      !room.ready[seat] && t.undecided,
    ]
      .filter(Boolean)
      .join(' · ');
</script>

<Page title={t.title} wide>
  <div class="card stack">
    <Invite {invitation} />
    {#if live.seat !== null}<NearButton {room} seat={live.seat} />{/if}
  </div>
  <div class="card stack">
    <RulesCard settings={room.settings} />
    <SeatList seats={room.seats} {notes}>
      {#snippet action(seat)}
        {#if isHost && !room.seats[seat]}
          <button class="button small" onclick={() => live.send(['add_bot', prefs.bots])}>{t.addBot}</button>
        {:else if isHost && seat !== live.seat}
          <button
            class="icon-button"
            aria-label={t.remove(nameOf(room.seats[seat]))}
            onclick={() => live.send(['remove', seat])}
          >
            <Icon name="close" />
          </button>
        {/if}
      {/snippet}
    </SeatList>
    {#if isHost && room.phase === 'over' && !room.settings.practice}<Cost
        settings={room.settings}
        rematch
      />{/if}
    {#if isHost && room.seats.includes(null)}<BotChoice name={t.bots} />{/if}
  </div>
  {#snippet footer()}
    <button class="button" onclick={onleave}>{t.leave}</button>
    {#if isHost && allAgree && !room.commitments}
      <button class="button primary grow" onclick={() => live.send(['start', prefs.bots])}>
        {room.seats.includes(null) ? t.startWithBots : t.start}
      </button>
    {:else}
      <p class="grow" role="status">
        {room.commitments ? t.shuffling : allAgree ? t.waitForHost : t.waitForOthers}
      </p>
    {/if}
  {/snippet}
</Page>

<style>
  p {
    text-align: center;
  }
</style>
