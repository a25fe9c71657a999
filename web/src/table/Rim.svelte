<!-- @component The table's wooden rim and the dark beyond it. The cloth is the page's background. -->
<script lang="ts">
  import { box, type Box } from './box';
  import type { Layout } from './layout';
  import { cornersOf, polygon } from './project';

  let { layout, cloth, tile }: { layout: Layout; cloth: Box; tile: number } = $props();

  const outline = (reach: number) => {
    const { x, y, width, height } = cloth;
    const by = reach * tile;
    return polygon(cornersOf(layout.camera, box(x - by, y - by, width + 2 * by, height + by)));
  };
</script>

<svg aria-hidden="true" fill-rule="evenodd">
  <path d="{outline(0)}{outline(-0.3)}" fill="#000" opacity="0.1" />
  <path d="{outline(0)}{outline(-0.12)}" fill="#000" opacity="0.16" />
  <path d="M-999-999H9999V9999H-999Z{outline(0.9)}" fill="#170d08" />
  <path d="{outline(1)}{outline(0)}" fill="#44210f" />
  <path d="{outline(0.78)}{outline(0)}" fill="#63341b" />
  <path d="{outline(0.5)}{outline(0.32)}" fill="#6f3d21" />
  <path d="{outline(0.09)}{outline(0)}" fill="#d2a55a" />
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
</style>
