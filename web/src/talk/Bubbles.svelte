<!-- @component What is being said, in the dock, each remark with its speaker's face. -->
<script lang="ts">
  import type { Profile } from '../protocol/types';
  import { nameOf } from '../texts/common';
  import Avatar from '../ui/Avatar.svelte';
  import type { Talk } from './talk.svelte';

  let { talk, profiles }: { talk: Talk; profiles: (Profile | null)[] } = $props();

  /** The earlier ones are still in the talk panel. */
  const MOST = 2;

  const shown = $derived(talk.remarks.filter(({ showing }) => showing).slice(-MOST));
</script>

<div class={['bubbles', { talking: shown.length }]} aria-live="polite">
  {#each shown as { number, seat, text, large } (number)}
    <div class="remark">
      <Avatar profile={profiles[seat]} />
      <span class="unseen">{nameOf(profiles[seat])}</span>
      <p class={['slip', 'bubble', { large }]}>{text}</p>
    </div>
  {/each}
</div>

<style>
  .bubbles,
  .remark {
    display: flex;
    gap: 3px;
    align-items: center;
    min-width: 0;
    height: 100%;
    overflow: hidden;
    --avatar: calc(var(--unit) * 28);
  }

  .talking {
    margin-right: auto;
  }

  .remark .bubble {
    border-bottom-left-radius: 0.1em;
    background: #fff;
    font-size: 1.05em;
  }

  .remark .bubble.large {
    padding: 0;
    overflow: hidden;
    background: none;
    font-size: calc(var(--unit) * 34 / var(--text-zoom));
  }
</style>
