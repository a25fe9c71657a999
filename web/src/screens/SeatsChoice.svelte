<script lang="ts">
  import type { Game, Settings } from '../protocol/types';
  import { pick } from '../texts/define';
  import { seatsName } from '../texts/games';
  import Choice from '../ui/Choice.svelte';
  import { seatCounts } from './choices';

  let { game, options = $bindable() }: { game: Game; options: Settings['options'] } = $props();

  const counts = $derived(seatCounts(game));
</script>

{#if counts.length > 1}
  <Choice
    name={pick(['几个人玩', 'Players'])}
    values={counts}
    value={Number(options.seats)}
    label={seatsName}
    onchange={(seats) => (options = { ...options, seats })}
  />
{/if}
