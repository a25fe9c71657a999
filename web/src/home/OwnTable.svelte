<!-- @component The way back to the table at which the player has a seat. -->
<script lang="ts">
  import { spacedCode } from '../texts/common';
  import { texts } from '../texts/define';
  import Tiles from '../tiles/Tiles.svelte';
  import Icon from '../ui/Icon.svelte';

  let { code }: { code: string } = $props();

  const t = texts({ back: ['回到你的牌桌', 'Back to your table'], room: ['房号', 'Room'] });
</script>

<a class="row" href="/r/{code}">
  <span aria-hidden="true"><Tiles tiles={['7z', '6z']} /></span>
  <span class="grow"><b>{t.back}</b> <small>{t.room} {spacedCode(code)}</small></span>
  <Icon name="forward" />
</a>

<style>
  a {
    padding: 10px 8px 10px 12px;
    border-radius: 16px;
    background: var(--gold-fill);
    box-shadow: 0 0 14px rgb(255 200 90 / 45%);
    color: var(--on-gold);
    line-height: 1.25;
    text-decoration: none;
    --tile: 26px;
  }

  b {
    display: block;
    font-size: 1.15em;
  }
</style>
