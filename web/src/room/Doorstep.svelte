<!-- @component What a link shows before joining: the rules, and who is seated. -->
<script lang="ts">
  import ComeBack from '../account/ComeBack.svelte';
  import { account } from '../app/account.svelte';
  import { prefs } from '../app/prefs.svelte';
  import { takeSeat } from '../app/seat.svelte';
  import { Task } from '../app/toast.svelte';
  import { locate } from '../near/position';
  import { t as near } from '../near/texts';
  import type { Invitation } from '../protocol/types';
  import { common, spacedCode } from '../texts/common';
  import { texts } from '../texts/define';
  import { refusalText } from '../texts/refusals';
  import NameField from '../ui/NameField.svelte';
  import Page from '../ui/Page.svelte';
  import { isInMatch } from './announcements';
  import RulesCard from './RulesCard.svelte';
  import SeatList from './SeatList.svelte';

  let { invitation, onenter }: { invitation: Invitation; onenter: () => void } = $props();

  const t = texts({
    join: ['入座', 'Take a seat'],
    takeOver: [
      '牌局已经开始了，不过有个位子是电脑替着的。入座后从下一局开始打，只算你自己的分。',
      'The match has begun, but a bot is holding a seat. Take it, and you play from the next hand, for your own points.',
    ],
    watch: ['观战', 'Watch'],
  });

  const task = new Task();
  const started = $derived(isInMatch(invitation));
  const barred = $derived(invitation.free_seats.length ? null : started ? 'started' : 'full');
  const { require_location } = $derived(invitation.settings);

  async function join() {
    await account.ensure();
    const position = require_location ? await locate() : null;
    if (!(await takeSeat(`/rooms/${invitation.code}/join`, { position, will_commit: true }))) return;
    if (position) prefs.shareLocation = true;
    onenter();
  }

  function watch() {
    history.replaceState('watching', '');
    onenter();
  }
</script>

<Page title="{common.roomCode} {spacedCode(invitation.code)}" wide>
  <div class="card stack">
    <RulesCard settings={invitation.settings} />
    <SeatList seats={invitation.seats} free={invitation.free_seats} />
    {#if invitation.listed}<p class="note">{near.listed}</p>{/if}
  </div>
  <div class="card stack">
    {#if barred}
      <p>{refusalText(barred)}</p>
    {:else}
      <form class="stack" onsubmit={(event) => (event.preventDefault(), task.run(join))}>
        {#if started}<p>{t.takeOver}</p>{/if}
        <NameField />
        {#if require_location}<p class="note">{refusalText('needs_location')} {near.reason}</p>{/if}
        <button class="button primary" disabled={task.busy}>{t.join}</button>
      </form>
    {/if}
    {#if invitation.settings.watchable}<button class={['button', { primary: barred }]} onclick={watch}>
        {t.watch}
      </button>{/if}
    <ComeBack code={invitation.code} seats={invitation.seats} />
  </div>
</Page>
