<!-- @component A win in mid-hand, and the points that it has moved. -->
<script lang="ts">
  import type { Payment, Profile, WinView } from '../protocol/types';
  import { nameOf } from '../texts/common';
  import { pick } from '../texts/define';
  import { reasonName } from '../texts/scores';
  import Tile from '../tiles/Tile.svelte';
  import Points from '../ui/Points.svelte';
  import { netOf } from './bill';
  import { winText } from './narration';

  let { wins, payments, profiles }: { wins: WinView[]; payments: Payment[]; profiles: (Profile | null)[] } =
    $props();

  const names = $derived(profiles.map(nameOf));
  const [first] = $derived(payments);
  const [{ tile }] = $derived(wins);
  const alsoFor = $derived(
    new Set(payments.map(({ reason }) => reason).filter((reason) => reason !== first.reason)),
  );
  const shares = $derived(
    names
      .map((name, seat) => ({ name, seat, points: netOf(payments, seat) }))
      .filter(({ points }) => points)
      .sort((one, other) => other.points - one.points),
  );
</script>

<div class="payout">
  {#if tile}<Tile {tile} lit />{/if}
  <div>
    <b class="title">{winText(wins, names)}</b>
    {#if alsoFor.size}<p class="note">{[...alsoFor].map(reasonName).join(pick(['、', ', ']))}</p>{/if}
    <ul>
      {#each shares as { name, seat, points } (seat)}
        <li><span class="clip">{name}</span><Points {points} /></li>
      {/each}
    </ul>
  </div>
</div>

<style>
  .payout {
    display: flex;
    gap: 0.7em;
    align-items: center;
    --tile: calc(var(--unit) * 46);
  }

  .title {
    color: #ffe08a;
    font-size: 1.25em;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, auto));
    gap: 0 1em;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    gap: 0.4em;
  }
</style>
