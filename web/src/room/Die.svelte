<script lang="ts">
  let { face }: { face: number } = $props();

  // On a grid of three by three. One and four are red, as on Chinese dice.
  const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
</script>

<svg viewBox="0 0 40 40" role="img" aria-label={String(face)}>
  <rect width="40" height="40" rx="8" fill="#fffdf6" />
  {#each PIPS[face - 1] as pip (pip)}
    <circle
      cx={10.5 + (pip % 3) * 9.5}
      cy={10.5 + Math.floor(pip / 3) * 9.5}
      r={face === 1 ? 8 : 4}
      fill={face === 1 || face === 4 ? '#c52b24' : '#1f4e9e'}
    />
  {/each}
</svg>

<style>
  svg {
    flex: none;
    width: 2.4em;
    animation: roll 0.5s ease-out;
  }

  @keyframes roll {
    from {
      transform: translateX(-1.5em) rotate(-400deg) scale(0.6);
    }
  }
</style>
