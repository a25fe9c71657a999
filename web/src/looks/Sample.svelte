<!-- @component A corner of a table, as it would be with these looks. -->
<script lang="ts">
  import { account } from '../app/account.svelte';
  import type { Looks } from '../protocol/types';
  import Badge from '../table/Badge.svelte';
  import { pick } from '../texts/define';
  import Tiles from '../tiles/Tiles.svelte';

  let { looks }: { looks: Looks } = $props();
</script>

<div
  class="sample"
  role="img"
  aria-label={pick(['效果预览', 'Preview'])}
  data-cloth={looks.cloth ?? ''}
  data-back={looks.back ?? ''}
>
  <div class="seat">
    <Badge profile={account.profile && { ...account.profile, looks }} total={18} dealer />
  </div>
  <Tiles tiles={[null, null, null, '7z']} back={looks.back} />
</div>

<style>
  .sample {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-evenly;
    padding: 22px 6px 18px;
    border: 1px solid var(--rim);
    border-radius: 14px;
    font-size: min(1rem, 4.3vw);
    --tile: 2em;
  }

  .seat {
    width: 8.6em;
    height: 3.4em;
    --avatar: 2.6em;
  }
</style>
