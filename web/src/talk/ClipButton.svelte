<!-- @component A voice clip, which a tap plays again. -->
<script lang="ts">
  import { texts } from '../texts/define';
  import Icon from '../ui/Icon.svelte';
  import { RATE } from './clips';
  import { clipTake, isPlaying, playNow, stopPlaying } from './player.svelte';
  import UnheardDot from './UnheardDot.svelte';

  let { clip, unheard = $bindable() }: { clip: Uint8Array; unheard?: boolean } = $props();

  const t = texts({
    clip: [(s: number) => `语音 ${s} 秒`, (s: number) => `Voice, ${s} s`],
  });

  function toggle() {
    if (isPlaying(clip)) return stopPlaying();
    playNow(clipTake(clip), 'talkVolume', clip);
    unheard = false;
  }
</script>

<button aria-pressed={isPlaying(clip)} onclick={toggle}>
  <Icon name={isPlaying(clip) ? 'pause' : 'play'} />{t.clip(Math.ceil(clip.length / RATE))}
  {#if unheard}<UnheardDot />{/if}
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    gap: 0.3em;
    align-items: center;
    min-height: 44px;
    padding: 0 0.7em;
    border-radius: 12px 12px 12px 2px;
    background: #fff;
    color: #1c2a24;
    white-space: nowrap;
    pointer-events: auto;
  }
</style>
