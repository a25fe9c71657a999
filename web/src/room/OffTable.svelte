<!-- @component A room outside a match: its waiting room or its last sheet, with talk over either. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Invitation, RoomView } from '../protocol/types';
  import Bubbles from '../talk/Bubbles.svelte';
  import { talkIn } from '../talk/talk.svelte';
  import TalkPanel from '../talk/TalkPanel.svelte';
  import { pick } from '../texts/define';
  import Icon from '../ui/Icon.svelte';
  import AfterMatch from './AfterMatch.svelte';
  import type { Live } from './live.svelte';
  import Waiting from './Waiting.svelte';

  interface Props {
    live: Live;
    room: RoomView;
    invitation: Invitation;
    onleave: () => void;
    onsit: () => void;
  }

  let { live, room, invitation, onleave, onsit }: Props = $props();

  const talk = talkIn(untrack(() => live));
  let talking = $state(false);
  /** Someone who has agreed to a rematch has gone back to the sheet. */
  let rereading = $state(false);

  function agree() {
    rereading = false;
    if (!live.isReady) live.setReady();
  }
</script>

{#snippet talkButton()}
  {#if live.seat !== null && !room.settings.practice}
    <button class="button grow" aria-expanded={talking} onclick={() => (talking = !talking)}>
      <Icon name="talk" />{pick(['聊天', 'Talk'])}
    </button>
  {/if}
{/snippet}

{#if room.sheet && (rereading || !live.isReady)}
  <AfterMatch {live} {room} sheet={room.sheet} {talkButton} onagree={agree} {onleave} {onsit} />
{:else}
  <Waiting {live} {room} {invitation} {talkButton} onsheet={() => (rereading = true)} {onleave} {onsit} />
{/if}

<div class="remarks"><Bubbles {talk} /></div>
{#if talking && live.seat !== null}
  <div class="panel"><TalkPanel {talk} {room} seat={live.seat} onclose={() => (talking = false)} /></div>
{/if}

<style>
  .remarks,
  .panel {
    position: fixed;
    right: 0;
    left: 0;
    z-index: 5;
    max-width: 36rem;
    margin: auto;
  }

  .remarks {
    top: calc(env(safe-area-inset-top) + 48px);
    padding: 0 12px;
    pointer-events: none;
    --unit: 1px;
    --text-zoom: 1;
  }

  .remarks :global(.remark) {
    padding: 4px;
    border: 1px solid var(--gold);
    border-radius: 14px;
    background: var(--panel);
  }

  .remarks :global(.bubble) {
    padding: 0.4em 0.7em;
    border-radius: 0.7em;
    color: #2b1d05;
  }

  .panel {
    bottom: 0;
    display: flex;
    height: min(26rem, 80vh);
    padding-bottom: env(safe-area-inset-bottom);
    background: var(--panel);
  }

  .panel > :global(.drawer) {
    flex: 1;
  }
</style>
