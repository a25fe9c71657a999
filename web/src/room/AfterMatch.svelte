<!-- @component A finished match's sheet, who wants another, and the way on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import RecoveryOffer from '../account/RecoveryOffer.svelte';
  import type { RoomView, Sheet } from '../protocol/types';
  import ScoreSheet from '../sheet/ScoreSheet.svelte';
  import { nameOf } from '../texts/common';
  import { pick, texts } from '../texts/define';
  import Page from '../ui/Page.svelte';
  import { homeOf } from './home';
  import type { Live } from './live.svelte';
  import NextCost from './NextCost.svelte';

  interface Props {
    live: Live;
    room: RoomView;
    sheet: Sheet;
    talkButton: Snippet;
    onagree: () => void;
    onleave: () => void;
    onsit: () => void;
  }

  let { live, room, sheet, talkButton, onagree, onleave, onsit }: Props = $props();

  const t = texts({
    sheet: ['总战绩', 'Score sheet'],
    rematch: ['再来一场', 'Play again'],
    back: ['回去等人', 'Back to waiting'],
    willing: [(names: string) => `${names}想再来一场`, (names: string) => `Ready for another: ${names}`],
    ranking: ['看排名', 'See the ranking'],
    leave: ['离开', 'Leave'],
    sit: ['入座', 'Take a seat'],
  });

  const willing = $derived(room.seats.filter((each, seat) => each && !each.bot && room.ready[seat]));
</script>

<Page title={t.sheet} up={homeOf(room.settings)} wide>
  {#if live.seat !== null}<RecoveryOffer />{/if}
  <ScoreSheet {sheet} settings={room.settings} replays={live.seat !== null} puzzles={live.seat !== null} />
  {#snippet footer()}
    {#if room.settings.challenge}
      <button class="button primary grow" onclick={onleave}>{t.ranking}</button>
    {:else}
      <div class="grow terms">
        <p role="status">{willing.length ? t.willing(willing.map(nameOf).join(pick(['、', ', ']))) : ''}</p>
        <NextCost {room} seat={live.seat} />
      </div>
      <div class="row grow">
        <button class="button" onclick={onleave}>{t.leave}</button>
        {@render talkButton()}
        {#if live.seat !== null}
          <button class="button primary grow" onclick={onagree}>{live.isReady ? t.back : t.rematch}</button>
        {:else if room.free_seats.length}
          <button class="button primary grow" onclick={onsit}>{t.sit}</button>
        {/if}
      </div>
    {/if}
  {/snippet}
</Page>

<style>
  .terms {
    flex-basis: 20em;
    text-align: center;
  }

  [role='status'] {
    color: var(--good);
    font-weight: 700;
  }

  .row {
    flex-basis: 20em;
  }
</style>
