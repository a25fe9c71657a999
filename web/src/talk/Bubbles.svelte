<!-- @component What is being said, in the dock, each remark with its speaker's face. -->
<script lang="ts">
  import { nameOf } from '../texts/common';
  import Avatar from '../ui/Avatar.svelte';
  import ClipButton from './ClipButton.svelte';
  import type { Talk } from './talk.svelte';

  let { talk }: { talk: Talk } = $props();

  /** The earlier ones are still in the talk panel. */
  const MOST = 2;

  const shown = $derived(talk.remarks.filter(({ showing }) => showing).slice(-MOST));
</script>

<div class={['bubbles', { talking: shown.length }]} aria-live="polite">
  {#each shown as remark (remark.number)}
    <div class="remark">
      <Avatar profile={remark.speaker} />
      <span class="unseen">{nameOf(remark.speaker)}</span>
      {#if remark.clip}
        <ClipButton clip={remark.clip} bind:unheard={remark.unheard} />
      {:else}
        <p class={['slip', 'bubble', { large: remark.large }]}>{remark.text}</p>
      {/if}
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
