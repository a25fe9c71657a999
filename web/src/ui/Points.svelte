<script lang="ts">
  import { signed } from '../texts/define';

  let { points }: { points: number } = $props();
</script>

<b class={['points', { gain: points > 0, loss: points < 0 }]}>{signed(points)}</b>

<style>
  b {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .gain {
    color: var(--gold);
  }

  .loss {
    color: var(--loss);
  }
</style>
