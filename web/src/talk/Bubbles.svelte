<script lang="ts">
  import { placed, type Layout } from '../table/layout';
  import type { Talk } from './talk.svelte';

  let { talk, layout, near }: { talk: Talk; layout: Layout; near: number } = $props();
</script>

<div aria-live="polite">
  {#each talk.remarks.filter(({ showing }) => showing) as { number, seat, text, large } (number)}
    {const side = $derived((seat + 4 - near) % 4)}
    <div class="anchor side-{side}" style={placed(layout.places[side].badge)}>
      <p class={['bubble', { large }]}>{text}</p>
    </div>
  {/each}
</div>

<style>
  .anchor {
    z-index: 12;
    pointer-events: none;
  }

  .bubble {
    position: absolute;
    top: calc(100% + 0.3em);
    left: 0;
    width: max-content;
    max-width: 13em;
    padding: 0.35em 0.7em;
    border-radius: 0.15em 0.8em 0.8em;
    overflow: hidden;
    background: #fffdf6;
    box-shadow: 0 2px 10px rgb(0 0 0 / 45%);
    color: #1d1d1d;
    font-size: 1.1em;
    line-height: 1.3;
  }

  .side-0 .bubble {
    top: auto;
    bottom: calc(100% + 0.3em);
    border-radius: 0.8em 0.8em 0.8em 0.15em;
  }

  .side-1 .bubble {
    right: 0;
    left: auto;
    border-radius: 0.8em 0.15em 0.8em 0.8em;
  }

  .bubble.large {
    padding: 0 0.2em;
    font-size: 2.6em;
  }
</style>
