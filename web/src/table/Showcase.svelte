<!-- @component The wild kinds, the face-up kong tiles, and whatever else stays in reach beside the cloth. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { View } from '../protocol/types';
  import Tiles from '../tiles/Tiles.svelte';
  import { placed, type Box } from './box';
  import { t, wildName } from './texts';

  let { view, area, lit, children }: { view: View; area: Box; lit: string | null; children: Snippet } =
    $props();

  const CAPTION = 17;

  const groups = $derived(
    [
      { id: 'wild-kinds', name: wildName(), tiles: view.wild },
      { id: 'face-up', name: t.faceUp, tiles: view.face_up },
    ].filter(({ tiles }) => tiles.length),
  );
  const count = $derived(groups.reduce((sum, { tiles }) => sum + tiles.length, 0));
  const beside = $derived(area.width > area.height * 1.3);
  const tile = $derived(
    beside
      ? Math.min((area.width - (CAPTION + 2) * groups.length) / count, (area.height - 6) / 1.38)
      : Math.min(area.width / Math.max(count, 1.7), (area.height / groups.length - CAPTION - 4) / 1.38),
  );
</script>

<div class={['showcase', { beside }]} style={placed(area)} style:--tile="{tile}px">
  {#each groups as { id, name, tiles } (id)}
    <div class={id} role="group" aria-label={name}>
      <span aria-hidden="true">{name}</span><Tiles {tiles} {lit} />
    </div>
  {/each}
  {@render children()}
</div>

<style>
  .showcase,
  .showcase > div {
    display: flex;
    flex-direction: column;
    gap: 2px;
    align-items: center;
  }

  .showcase.beside,
  .beside > div {
    flex-direction: row;
    justify-content: center;
  }

  span {
    color: var(--gold);
    font-size: calc(max(12px, 0.86em) / var(--text-zoom));
    line-height: 1.2;
    text-align: center;
    white-space: nowrap;
  }

  .beside span {
    width: 1.2em;
    line-height: 1.1;
    white-space: normal;
  }

  .beside span:lang(en) {
    width: auto;
    line-height: 0.85;
    writing-mode: vertical-rl;
  }
</style>
