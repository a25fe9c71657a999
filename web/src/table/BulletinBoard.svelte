<!-- @component A bulletin for which play waits a moment, over the table. It takes no touch. -->
<script lang="ts">
  import type { Profile, View } from '../protocol/types';
  import { placed, type Box } from './box';
  import type { Bulletin } from './bulletin';
  import Exchange from './Exchange.svelte';
  import Payout from './Payout.svelte';
  import TurnedUp from './TurnedUp.svelte';

  interface Props {
    bulletin: Exclude<Bulletin, { kind: 'kong' }>;
    view: View;
    profiles: (Profile | null)[];
    /** By seat. */
    sides: number[];
    area: Box;
  }

  let { bulletin, view, profiles, sides, area }: Props = $props();
</script>

<div class="area" style={placed(area)}>
  <div class="bulletin" data-kind={bulletin.kind}>
    {#if bulletin.kind === 'exchange'}
      <Exchange {...bulletin} {profiles} {sides} />
    {:else if bulletin.kind === 'win'}
      <Payout {...bulletin} {profiles} />
    {:else}
      <TurnedUp tiles={view.shown} payments={view.result?.payments} />
    {/if}
  </div>
</div>

<style>
  .area {
    z-index: 2;
    display: flex;
    align-items: center;
    justify-content: center;
    pointer-events: none;
  }

  /* Below the clock, where there is room. */
  :global(.upright) > .area {
    align-items: flex-end;
  }

  .bulletin {
    --tile: calc(var(--unit) * 32);
    max-width: 100%;
    padding: 0.5em 0.9em;
    border-radius: 1em;
    background: hsl(var(--hue) var(--tint) 7% / 94%);
    box-shadow:
      0 0 0 1.5px #d2a55a,
      0 4px 18px rgb(0 0 0 / 55%);
    font-size: calc(var(--unit) * 16 / var(--text-zoom));
    line-height: 1.3;
    animation: appear 0.2s ease-out;
  }

  @keyframes appear {
    from {
      opacity: 0;
      transform: scale(0.85);
    }
  }
</style>
