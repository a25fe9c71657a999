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
    startWithBots: ['电脑补位开始', 'Start with bots'],
    startAsWeAre: [(n: number) => `就 ${n} 个人打`, (n: number) => `Start with ${n}`],
    mayStart: [
      (n: number) => `现在 ${n} 个人。可以再等等，也可以就这样打，或者让电脑补位。`,
      (n: number) => `There are ${n} of you. You can wait for more, play as you are, or let bots fill in.`,
    ],
    shuffling: ['正在洗牌…', 'Shuffling…'],
    waitForHost: ['等房主开始…', 'Waiting for the host…'],
    waitForOthers: ['等其他人…', 'Waiting for the others…'],
    leave: ['离开', 'Leave'],
  });

  const isHost = $derived(live.seat === room.host);
  const allAgree = $derived(room.seats.every((each, seat) => !each || room.ready[seat]));

  const present = $derived(room.seats.filter(Boolean).length);
  const mayStartShort = $derived(present > 1 && present < room.seats.length);
  /** The seats as they were when a bot was asked for. Until they change, a second tap asks for no other. */
  let addingTo = $state.raw<RoomView['seats']>();

  function addBot() {
    if (addingTo !== room.seats) live.send(['add_bot', prefs.bots]);
    addingTo = room.seats;
  }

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
    <Invite invitation={{ ...invitation, settings: room.settings }} />
    {#if live.seat !== null}<NearButton {room} seat={live.seat} />{/if}
  </div>
  <div class="card stack">
    <RulesCard settings={room.settings} />
    <SeatList seats={room.seats} {notes}>
      {#snippet action(seat)}
        {#if isHost && !room.seats[seat]}
          <button class="button small" disabled={!live.connected} onclick={addBot}>{t.addBot}</button>
        {:else if isHost && seat !== live.seat}
          <button
            class="icon-button"
            aria-label={t.remove(nameOf(room.seats[seat]))}
            disabled={!live.connected}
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
    {#if mayStartShort}<p class="note">{t.mayStart(present)}</p>{/if}
    {#if isHost && room.seats.includes(null)}<BotChoice name={t.bots} />{/if}
  </div>
  {#snippet footer()}
    <button class="button" onclick={onleave}>{t.leave}</button>
    {#if isHost && allAgree && !room.dealing}
      {#if mayStartShort}
        <button
          class="button primary grow"
          disabled={!live.connected}
          onclick={() => live.send(['start', prefs.bots, false])}
        >
          {t.startAsWeAre(present)}
        </button>
      {/if}
      <button
        class="button primary grow"
        disabled={!live.connected}
        onclick={() => live.send(['start', prefs.bots])}
      >
        {room.seats.includes(null) ? t.startWithBots : t.start}
      </button>
    {:else}
      <p class="grow" role="status">
        {room.dealing ? t.shuffling : allAgree ? t.waitForHost : t.waitForOthers}
      </p>
    {/if}
  {/snippet}
</Page>

<style>
  [role='status'] {
    text-align: center;
  }

  .primary {
    padding-inline: 0.6em;
  }
</style>
