<!-- @component Which way tiles were passed round the table, and what the near seat gave and got. -->
<script lang="ts">
  import type { Profile } from '../protocol/types';
  import { nameOf } from '../texts/common';
  import { texts } from '../texts/define';
  import Tiles from '../tiles/Tiles.svelte';
  import Avatar from '../ui/Avatar.svelte';

  interface Props {
    /** Added to a seat's number, it gives the seat that got its tiles. */
    step: number;
    gave: string[];
    got: string[];
    profiles: (Profile | null)[];
    sides: number[];
  }

  let { step, gave, got, profiles, sides }: Props = $props();

  const t = texts({
    right: ['换给下家', 'Passed to the right'],
    across: ['和对家换', 'Passed across'],
    left: ['换给上家', 'Passed to the left'],
    to: [(name: string) => `给${name}`, (name: string) => `To ${name}`],
    from: [(name: string) => `${name}给的`, (name: string) => `From ${name}`],
  });

  /** By side, in a square of 100. */
  const SPOTS = [
    [50, 87],
    [87, 50],
    [50, 13],
    [13, 50],
  ];
  const CLEAR_OF_FACE = 17;

  const near = $derived(sides.indexOf(0));
  const seatAfter = (seat: number, steps: number) => (seat + steps + sides.length) % sides.length;
  const way = $derived((['right', 'across', 'left'] as const)[sides[seatAfter(near, step)] - 1]);
  const arrows = $derived(
    sides.map((side, seat) => {
      const [[x, y], [toX, toY]] = [SPOTS[side], SPOTS[sides[seatAfter(seat, step)]]];
      const end = Math.hypot(toX - x, toY - y) - CLEAR_OF_FACE;
      return {
        transform: `translate(${x} ${y}) rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})`,
        // Beside the straight line, so that two seats' arrows to each other stay apart.
        path: `M${CLEAR_OF_FACE} 5H${end}m-5-4 5 4-5 4`,
      };
    }),
  );
</script>

<div class="exchange">
  <div class="picture" aria-hidden="true">
    <svg viewBox="0 0 100 100">
      {#each arrows as { transform, path }, seat (seat)}
        <path class={{ near: seat === near }} {transform} d={path} />
      {/each}
    </svg>
    {#each sides as side, seat (seat)}
      <div style:left="{SPOTS[side][0]}%" style:top="{SPOTS[side][1]}%">
        <Avatar profile={profiles[seat]} />
      </div>
    {/each}
  </div>
  <div class="words">
    <b>{t[way]}</b>
    {#if gave.length}
      <p class="clip">{t.to(nameOf(profiles[seatAfter(near, step)]))}</p>
      <div class="gave"><Tiles tiles={gave} /></div>
      <p class="clip">{t.from(nameOf(profiles[seatAfter(near, -step)]))}</p>
      <div class="got"><Tiles tiles={got} /></div>
    {/if}
  </div>
</div>

<style>
  .exchange {
    display: flex;
    gap: 1em;
    align-items: center;
  }

  .picture {
    --avatar: calc(var(--unit) * 34);
    position: relative;
    flex: none;
    width: calc(var(--unit) * 136);
    height: calc(var(--unit) * 136);
  }

  .picture div {
    position: absolute;
    transform: translate(-50%, -50%);
  }

  path {
    fill: none;
    stroke: var(--muted);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
  }

  path.near {
    stroke: var(--gold);
    stroke-width: 3;
  }

  .words {
    min-width: 0;
    max-width: 10em;
  }

  b {
    color: var(--gold);
    font-size: 1.15em;
  }

  p {
    margin: 0.2em 0 0.1em;
    font-size: 0.9em;
  }

  .gave {
    opacity: 0.7;
  }
</style>
