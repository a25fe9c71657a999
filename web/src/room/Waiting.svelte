<script lang="ts">
  import type { Snippet } from 'svelte';
  import { prefs } from '../app/prefs.svelte';
  import CallOthers from '../circle/CallOthers.svelte';
  import NearButton from '../near/NearButton.svelte';
  import { t as near } from '../near/texts';
  import type { Invitation, RoomView } from '../protocol/types';
  import { nameOf } from '../texts/common';
  import { texts } from '../texts/define';
  import BotChoice from '../ui/BotChoice.svelte';
  import Icon from '../ui/Icon.svelte';
  import Page from '../ui/Page.svelte';
  import { homeOf } from './home';
  import Invite from './Invite.svelte';
  import type { Live } from './live.svelte';
  import NextCost from './NextCost.svelte';
  import RulesCard from './RulesCard.svelte';
  import SeatList from './SeatList.svelte';

  interface Props {
    live: Live;
    room: RoomView;
    invitation: Invitation;
    talkButton: Snippet;
    onsheet: () => void;
    onleave: () => void;
    onsit: () => void;
  }

  let { live, room, invitation, talkButton, onsheet, onleave, onsit }: Props = $props();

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
    willing: ['想再来一场', 'Wants another'],
    hostAway: ['房主不在，你也可以开始。', 'The host is away, so anyone can start.'],
    seeking: ['正在找牌友…', 'Looking for players…'],
    botsOffered: [
      '人还没凑齐。可以再等等，也可以让电脑补位。',
      'Nobody more has come. Wait on, or let bots fill in.',
    ],
    sheet: ['看总战绩', 'Score sheet'],
    sit: ['入座', 'Take a seat'],
    leave: ['离开', 'Leave'],
  });

  const isHost = $derived(live.seat !== null && live.seat === room.host);
  const mayStart = $derived(isHost || (live.seat !== null && room.anyone_starts));
  const mayRemove = (seat: number) =>
    seat !== live.seat &&
    (isHost ||
      (mayStart &&
        (room.phase === 'over' || (!!room.settings.circle && !room.seats.includes(null))) &&
        room.absent.includes(seat)));
  const allAgree = $derived(room.seats.every((each, seat) => !each || room.ready[seat]));

  const present = $derived(room.seats.filter(Boolean).length);
  const mayStartShort = $derived(present > 1 && present < room.seats.length && !room.settings.quick);
  /** A circle's table starts by itself, so nobody is urged to start it short. */
  const waitsToFill = $derived(!!room.settings.circle && room.seats.includes(null));
  const awaited = $derived(
    room.settings.quick ? t.seeking : room.settings.free ? t.waitForOthers : t.waitForHost,
  );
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
      room.phase === 'over' && (room.ready[seat] ? t.willing : t.undecided),
    ]
      .filter(Boolean)
      .join(' · ');
</script>

<Page title={t.title} up={homeOf(room.settings)} wide>
  <div class="card stack">
    {#if room.settings.circle}
      <CallOthers {room} />
    {:else}
      <Invite invitation={{ ...invitation, settings: room.settings }} />
    {/if}
    {#if room.listed}<p class="note">{near.listed}</p>{/if}
    {#if live.seat !== null}<NearButton {room} seat={live.seat} />{/if}
    {#if live.seat !== null}
      <div class="row">
        {@render talkButton()}
        {#if room.sheet}<button class="button grow" onclick={onsheet}>{t.sheet}</button>{/if}
      </div>
    {/if}
  </div>
  <div class="card stack">
    <RulesCard settings={room.settings} />
    <SeatList seats={room.seats} free={room.free_seats} {notes}>
      {#snippet action(seat)}
        {#if isHost && !room.seats[seat]}
          <button class="button small" disabled={!live.connected} onclick={addBot}>{t.addBot}</button>
        {:else if mayRemove(seat)}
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
    {#if mayStartShort}<p class="note">{t.mayStart(present)}</p>{/if}
    {#if mayStart && room.seats.includes(null)}<BotChoice name={t.bots} />{/if}
  </div>
  {#snippet footer()}
    {#if mayStart && !isHost}<p class="line">{room.settings.quick ? t.botsOffered : t.hostAway}</p>{/if}
    {#if room.payer !== null}<div class="line"><NextCost {room} seat={live.seat} /></div>{/if}
    <button class="button" onclick={onleave}>{t.leave}</button>
    {#if !live.hasPlace && room.free_seats.length && !room.dealing}
      <button class="button primary grow" onclick={onsit}>{t.sit}</button>
    {:else if mayStart && allAgree && !room.dealing}
      {#if mayStartShort}
        <button
          class={['button grow', { primary: !waitsToFill }]}
          disabled={!live.connected}
          onclick={() => live.send(['start', prefs.bots, false])}
        >
          {t.startAsWeAre(present)}
        </button>
      {/if}
      <button
        class={['button grow', { primary: !waitsToFill }]}
        disabled={!live.connected}
        onclick={() => live.send(['start', prefs.bots])}
      >
        {room.seats.includes(null) ? t.startWithBots : t.start}
      </button>
    {:else}
      <p class="grow" role="status">
        {room.dealing ? t.shuffling : allAgree ? awaited : t.waitForOthers}
      </p>
    {/if}
  {/snippet}
</Page>

<style>
  .line {
    flex-basis: 100%;
    text-align: center;
  }

  @media (min-width: 700px) {
    .line {
      flex: 1 1 0;
    }
  }

  [role='status'] {
    text-align: center;
  }

  .primary {
    padding-inline: 0.6em;
  }
</style>
