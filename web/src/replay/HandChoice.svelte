<!-- @component The way to the hand before this one, and after it. -->
<script lang="ts">
  import type { Replay } from '../protocol/types';
  import { pick } from '../texts/define';

  let { replay, onhand }: { replay: Replay; onhand: (number: number) => void } = $props();
</script>

{#if replay.hands > 1}
  <div class="row">
    <button class="button grow" disabled={replay.number === 1} onclick={() => onhand(replay.number - 1)}>
      {pick(['上一局', 'Previous hand'])}
    </button>
    <span>{replay.number}/{replay.hands}</span>
    <button
      class="button grow"
      disabled={replay.number === replay.hands}
      onclick={() => onhand(replay.number + 1)}
    >
      {pick(['下一局', 'Next hand'])}
    </button>
  </div>
{/if}
