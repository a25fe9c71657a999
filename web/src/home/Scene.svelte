<!-- @component A door's picture, built from the tiles' own faces. It fills the positioned box around it. -->
<script lang="ts" module>
  export type SceneName = 'create' | 'join' | 'practise' | 'learn';
</script>

<script lang="ts">
  import '../tiles/art';

  let { name }: { name: SceneName } = $props();
</script>

<!-- A standing tile, placed by the middle of its foot. -->
{#snippet tile(face: string, x: number, y: number, size: number, tilt = 0)}
  <g transform="translate({x} {y}) rotate({tilt}) scale({size}) translate(-30 -80)">
    <rect x="-2" y="-11" width="65" height="96" rx="10" opacity="0.28" />
    <rect y="-12" width="60" height="30" rx="7" fill="#e2a84a" />
    <rect y="-6" width="60" height="30" rx="7" fill="#ddd7c2" />
    <rect width="60" height="80" rx="7" fill="#fffdf5" />
    <use href="#tile-{face}" />
  </g>
{/snippet}

{#snippet sparkle(x: number, y: number, size: number)}
  <path
    d="M0-8Q1-1 8 0 1 1 0 8-1 1-8 0-1-1 0-8"
    transform="translate({x} {y}) scale({size})"
    fill="#ffe9a6"
  />
{/snippet}

<svg viewBox="0 0 160 124" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
  {#if name === 'create'}
    <path d="M6 109h148v6H6z" fill="#3b1b0d" stroke="#3b1b0d" stroke-width="8" />
    <path d="M30 56h100l24 52H6z" fill="#6b3419" stroke="#6b3419" stroke-width="8" />
    <path d="M32 58h96l21 47H11z" fill="#23805d" stroke="#e2b45a" stroke-width="1.2" />
    {@render tile('1s', 52, 82, 0.62, -15)}
    {@render tile('7z', 108, 82, 0.62, 15)}
    {@render tile('6z', 80, 82, 0.76)}
    <g transform="translate(66 94) rotate(-14)">
      <rect x="-7" y="-7" width="14" height="16" rx="3.5" fill="#cfc8b0" />
      <rect x="-7" y="-7" width="14" height="13" rx="3.5" fill="#fffdf5" />
      <circle cy="-0.5" r="3" fill="#c52b24" />
    </g>
    <g transform="translate(90 95) rotate(18)">
      <rect x="-7" y="-7" width="14" height="16" rx="3.5" fill="#cfc8b0" />
      <rect x="-7" y="-7" width="14" height="13" rx="3.5" fill="#fffdf5" />
      <path d="M-3.4-3.8h0M0-.5h0M3.4 2.8h0" stroke="#1f4e9e" stroke-width="3" />
    </g>
    {@render sparkle(15, 22, 0.9)}{@render sparkle(143, 14, 1.1)}{@render sparkle(152, 38, 0.5)}
  {:else if name === 'join'}
    <path d="M44 106h72l26 15H18z" fill="#ffe08a" opacity="0.35" />
    <path d="M44 30h72v76H44z" fill="#ffe7a0" stroke="#7c1a0f" stroke-width="5" />
    <path d="M44 32l-20 5v77l20-8zM116 32l20 5v77l-20-8z" fill="#d23b26" stroke="#7c1a0f" stroke-width="2" />
    <path
      d="M30 50h0m8-1h0M30 62h0m8-.5h0M30 89h0m8-2h0M30 101h0m8-3h0M130 50h0m-8-1h0M130 62h0m-8-.5h0M130 89h0m-8-2h0M130 101h0m-8-3h0"
      stroke="#ffd866"
      stroke-width="3.4"
    />
    <path
      d="M16 17q26 5 36-9h56q10 14 36 9-4 13-20 13H36q-16 0-20-13z"
      fill="#16264a"
      stroke="#ffd866"
      stroke-width="2"
    />
    {@render tile('1z', 65, 110, 0.55, -8)}
    {@render tile('5p', 95, 113, 0.55, 8)}
  {:else if name === 'learn'}
    {@render tile('1m', 38, 112, 0.95, -12)}
    {@render tile('3m', 122, 112, 0.95, 12)}
    {@render tile('2m', 80, 112, 1.05)}
  {:else}
    <path d="M80 22V10" stroke="#dfe6f2" stroke-width="3" />
    <circle cx="80" cy="8" r="5" fill="#ffd866" />
    <rect x="35" y="36" width="90" height="20" rx="7" fill="#e2a84a" />
    <rect x="52" y="66" width="56" height="34" rx="12" fill="#aab6cf" />
    <rect x="43" y="19" width="74" height="53" rx="18" fill="#f3f6fb" />
    <rect x="51" y="28" width="58" height="36" rx="13" fill="#1b2238" />
    <path
      d="M61 44q6-10 12 0M87 44q6-10 12 0M73 52q7 7 14 0"
      fill="none"
      stroke="#8ff0d0"
      stroke-width="3.4"
    />
    {#each ['1m', '2m', '3m', '3s'] as face, place (face)}
      {@render tile(face, 38 + place * 28, place === 3 ? 113 : 120, 0.45, place === 3 ? 10 : 0)}
    {/each}
    {@render sparkle(18, 28, 0.7)}{@render sparkle(143, 22, 0.9)}
  {/if}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
</style>
