<!-- @component A finished hand: first the moment, and one tap further every hand and payment. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Profile, Result, View } from '../protocol/types';
  import { texts } from '../texts/define';
  import type { Layout } from './layout';
  import Moment from './Moment.svelte';
  import Reckoning from './Reckoning.svelte';

  interface Props {
    view: View;
    result: Result;
    profiles: (Profile | null)[];
    layout: Layout;
    /** The seat of the person who is looking, if they played. */
    own: number | null;
    /** The footer's parts: a line of small print, other ways to go, and the way on. */
    aside?: Snippet;
    links?: Snippet;
    onward: Snippet;
  }

  let { view, result, profiles, layout, own, aside, links, onward }: Props = $props();

  const t = texts({ details: ['各家的牌和算分', 'Details'], back: ['收起', 'Summary'] });

  let detailed = $state(false);
</script>

<section
  class={['outcome', { wide: !layout.upright, small: Math.min(layout.width, layout.height) < 380 }]}
  aria-labelledby="outcome-title"
>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be in reach of the keyboard) -->
  <div class="scroll" tabindex="0">
    {#if detailed}
      <Reckoning {view} {result} {profiles} {layout} />
    {:else}
      <Moment {view} {result} {profiles} {layout} {own} />
    {/if}
  </div>
  <footer>
    <div class="aside">{@render aside?.()}</div>
    <div class="links">
      <button class="button small" aria-expanded={detailed} onclick={() => (detailed = !detailed)}>
        {detailed ? t.back : t.details}
      </button>
      {@render links?.()}
    </div>
    <div class="onward">{@render onward()}</div>
  </footer>
</section>

<style>
  .outcome {
    position: absolute;
    inset: 0;
    z-index: 10;
    display: flex;
    flex-direction: column;
    background: hsl(var(--hue) var(--tint) 5% / 95%);
    box-shadow: 0 0 0 80px hsl(var(--hue) var(--tint) 5% / 95%);
    font-size: 1.1em;
    animation: appear 0.25s;
  }

  /* Larger text would push the numbers out of sight. */
  .outcome.small {
    font-size: calc(15px / var(--text-zoom));
  }

  .scroll {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    overflow: hidden auto;
    outline-offset: -3px;
  }

  footer {
    display: flex;
    flex-direction: column;
    gap: 0.4em 0.5em;
    align-items: center;
    padding: 0.2em 0.6em 0.9em;
  }

  .links {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    justify-content: center;
  }

  .aside,
  .aside :global(button) {
    min-height: 44px;
  }

  .onward {
    display: grid;
    width: min(100%, 20em);
    font-size: 1.2em;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  .wide footer {
    flex-direction: row;
    padding: 0.2em 0.9em 0.5em;
  }

  .wide .aside {
    flex: 1;
    min-width: 0;
    line-height: 1.15;
  }

  .wide .links {
    flex-wrap: nowrap;
  }

  .wide .onward {
    width: auto;
    min-width: 19%;
    font-size: 1.1em;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
