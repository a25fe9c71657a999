<!-- @component The draw for seats or for the dealer, then the dice that break the wall. A tap skips it all. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Opening, Profile } from '../protocol/types';
  import { rollDice } from '../sound/effects';
  import { common, nameOf } from '../texts/common';
  import { texts } from '../texts/define';
  import Tile from '../tiles/Tile.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import Die from './Die.svelte';

  interface Props {
    opening: Opening;
    profiles: (Profile | null)[];
    dealer: number;
    ondone: () => void;
  }

  let { opening, profiles, dealer, ondone }: Props = $props();

  const t = texts({
    reseating: ['搬风', 'Drawing for seats'],
    dealer: ['掷骰定庄', 'Rolling for dealer'],
    wall: ['掷骰开牌', 'Breaking the wall'],
    skip: ['跳过', 'Skip'],
  });

  const SEATS_SHOWN = 2600;
  const DICE_SHOWN = 1500;

  const { dice, dealer_rolls, reseating } = $derived(opening);
  const seats = $derived([...profiles.keys()]);
  let atWall = $state(untrack(() => !dealer_rolls && !reseating));

  onMount(() => {
    const wait = atWall ? 0 : SEATS_SHOWN;
    const timers = [setTimeout(() => (atWall = true), wait), setTimeout(ondone, wait + DICE_SHOWN)];
    return () => timers.forEach(clearTimeout);
  });

  $effect(() => {
    void atWall;
    untrack(rollDice);
  });
</script>

{#snippet who(seat: number)}
  <Avatar profile={profiles[seat]} />
  <span class="grow clip">{nameOf(profiles[seat])}</span>
  {#if seat === dealer}<small>{common.dealer}</small>{/if}
{/snippet}

{#snippet thrown(faces: number[])}
  {#each faces as face, place (place)}<Die {face} />{/each}
{/snippet}

<div class="opening">
  <section class="card">
    <h2>{atWall ? t.wall : reseating ? t.reseating : t.dealer}</h2>
    {#if atWall}
      <p class="row">{@render who(dealer)}{@render thrown(dice.first)}</p>
      <p class="row">{@render who(dice.second_roller)}{@render thrown(dice.second)}</p>
    {:else if reseating}
      {const roller = $derived((reseating.east + reseating.winds[reseating.roller]) % seats.length)}
      <p class="row">
        <span class="grow clip">{nameOf(profiles[roller])}</span>{@render thrown(reseating.rolls.flat())}
      </p>
      {#each seats as wind (wind)}
        <p class="row">{@render who((reseating.east + wind) % seats.length)}<Tile tile="{wind + 1}z" /></p>
      {/each}
    {:else}
      {#each seats as seat (seat)}
        <p class="row">
          {@render who(seat)}{@render thrown(
            dealer_rolls?.slice(-2).flatMap((round) => round[seat] ?? []) ?? [],
          )}
        </p>
      {/each}
    {/if}
  </section>
  <button onclick={ondone} {@attach (button) => button.focus()}>
    <span class="button small">{t.skip}</span>
  </button>
</div>

<style>
  .opening,
  button {
    position: absolute;
    inset: 0;
    z-index: 8;
    display: grid;
    place-items: center;
  }

  button {
    align-items: end;
    justify-content: end;
    width: 100%;
    padding: 1em;
    outline: none;
  }

  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.45em;
    width: min(21em, 94%);
    box-shadow: 0 0 0 200vmax rgb(0 0 0 / 40%);
    font-size: calc(var(--unit) * 15 / var(--text-zoom));
    --tile: 1.9em;
  }

  h2 {
    color: var(--gold);
    font: 1.5em / 1.2 var(--kai);
    text-align: center;
  }

  small {
    color: var(--gold);
  }
</style>
