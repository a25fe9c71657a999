<!-- @component What a link shows before joining: the rules, and who is seated. -->
<script lang="ts">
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
  import RulesCard from './RulesCard.svelte';
  import SeatList from './SeatList.svelte';

  let { invitation, onenter }: { invitation: Invitation; onenter: () => void } = $props();

  const t = texts({
    join: ['入座', 'Take a seat'],
    watch: ['观战', 'Watch'],
    recover: ['你本来就在这桌？用找回码登录', 'Is one of these seats yours? Use your recovery code'],
  });

  const task = new Task();
  const started = $derived(invitation.phase === 'playing' || invitation.phase === 'between');
  const barred = $derived(started ? 'started' : invitation.seats.includes(null) ? null : 'full');

  const { require_location, refuse_close } = $derived(invitation.settings);
  const wantsPosition = $derived(require_location || (refuse_close && prefs.shareLocation));

  async function join() {
    await account.ensure();
    const position = wantsPosition ? await locate() : null;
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
    <SeatList seats={invitation.seats} />
  </div>
  <div class="card stack">
    {#if barred}
      <p>{refusalText(barred)}</p>
      <a class="note" href="/me">{t.recover}</a>
    {:else}
      <form class="stack" onsubmit={(event) => (event.preventDefault(), task.run(join))}>
        <NameField />
        {#if require_location}<p class="note">{refusalText('needs_location')} {near.reason}</p>{/if}
        <button class="button primary" disabled={task.busy}>{t.join}</button>
      </form>
    {/if}
    {#if invitation.settings.watchable}<button class={['button', { primary: barred }]} onclick={watch}>
        {t.watch}
      </button>{/if}
  </div>
</Page>
