<!-- @component The ring around an avatar, which has a radius of 40 here. An unknown id draws nothing. -->
<script lang="ts">
  let { frame }: { frame: string } = $props();

  const turns = (count: number) => Array.from({ length: count }, (_, step) => (360 * step) / count);
</script>

{#snippet ring(colour: string, width: number, dashes?: string)}
  <circle
    r="42"
    fill="none"
    stroke={colour}
    stroke-width={width}
    stroke-dasharray={dashes}
    pathLength="120"
  />
{/snippet}

{#snippet blossom(place: string)}
  <g transform={place}>
    {#each turns(5) as turn (turn)}<circle cy="-7" r="5.6" fill="#ffd3e2" transform="rotate({turn})" />{/each}
    <circle r="3.6" fill="#d6336c" />
  </g>
{/snippet}

{#snippet cloud(place: string)}
  <g transform={place} stroke="#5b93cf" stroke-width="1.8" stroke-linecap="round">
    <path d="M-13 8a7 7 0 0 1-1-14a10 10 0 0 1 19-2a8 8 0 0 1 11 8l6 8z" fill="#fff" />
    <path d="M-7 1a4 4 0 1 1 5 2" fill="none" />
  </g>
{/snippet}

<svg viewBox="-50 -50 100 100" data-frame={frame}>
  {#if frame === 'bamboo'}
    {@render ring('#8cc152', 8)}
    {@render ring('#e2f3b4', 11, '1.6 13.4')}
    <path d="M-30-30q-16-2-22 14q15 0 22-14q-2-16-20-17q3 15 20 17q12-5 12-22q-14 7-12 22" fill="#b5e36f" />
  {:else if frame === 'jade'}
    {@render ring('#3fb58a', 11)}
    {@render ring('#a6efd0', 6)}
    {@render ring('#fff', 3, '0 70 14 3 3 30')}
  {:else if frame === 'gold'}
    {@render ring('#b97f17', 11)}
    {@render ring('#ffd866', 7.5)}
    {@render ring('#a56d10', 3.5, '1.5 3.5')}
    <path d="M0-54l9 11l-9 10l-9-10z" fill="#d9442e" stroke="#ffe9a8" stroke-width="2.5" />
  {:else if frame === 'plum'}
    {@render ring('#e583a6', 6)}
    {@render blossom('translate(-30 -30) scale(1.15)')}
    {@render blossom('translate(-6 -43) scale(.7)')}
    {@render blossom('translate(-40 16) scale(.75)')}
    {@render blossom('translate(38 -20) scale(.85)')}
  {:else if frame === 'flame'}
    {#each turns(12) as turn (turn)}
      <path d="M-11-40q2-10 14-14q-2 7 8 14z" fill="#ff7a33" transform="rotate({turn})" />
    {/each}
    {@render ring('#f2542d', 7)}
    {@render ring('#ffd866', 3)}
  {:else if frame === 'cloud'}
    {@render ring('#b9dcff', 6)}
    {@render cloud('translate(-28 33)')}
    {@render cloud('translate(29 -31) scale(-.85 .85)')}
  {/if}
</svg>

<style>
  svg {
    position: absolute;
    inset: -8%;
    width: 116%;
    height: 116%;
    overflow: visible;
  }
</style>
