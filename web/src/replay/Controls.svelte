<script lang="ts">
  import type { Step } from '../protocol/types';
  import { callOf } from '../table/calls';
  import { texts } from '../texts/define';
  import Icon, { type IconName } from '../ui/Icon.svelte';

  let {
    steps,
    at = $bindable(),
    playing = $bindable(),
  }: { steps: Step[]; at: number; playing: boolean } = $props();

  const t = texts({
    back: ['上一步', 'Step back'],
    forward: ['下一步', 'Step forward'],
    play: ['播放', 'Play'],
    pause: ['暂停', 'Pause'],
    call: ['下一次吃碰杠', 'Next call'],
    end: ['跳到结局', 'Jump to the end'],
    speed: ['速度', 'Speed'],
  });

  const SPEEDS = [1, 2, 4, 0.5];
  const STEP_TIME = 700;

  let speed = $state(1);

  function goTo(step: number) {
    playing = false;
    at = Math.max(0, Math.min(steps.length, step));
  }

  function nextCall() {
    goTo(steps.findIndex(([event], step) => step >= at && callOf(event)) + 1 || steps.length);
  }

  function toggle() {
    if (at === steps.length) at = 0;
    playing = !playing;
  }

  function steer({ key, target }: KeyboardEvent) {
    if (target instanceof Element && target.closest('input, dialog')) return;
    if (key === 'ArrowLeft' || key === 'ArrowRight') goTo(at + (key === 'ArrowLeft' ? -1 : 1));
  }

  $effect(() => {
    if (at === steps.length) playing = false;
    const timer = playing ? setTimeout(() => (at += 1), STEP_TIME / speed) : undefined;
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onkeydown={steer} />

{#snippet control(name: IconName, label: string, onclick: () => void)}
  <button class="icon-button" aria-label={label} title={label} {onclick}><Icon {name} /></button>
{/snippet}

<div class="controls">
  {@render control('back', t.back, () => goTo(at - 1))}
  {@render control(playing ? 'pause' : 'play', playing ? t.pause : t.play, toggle)}
  {@render control('forward', t.forward, () => goTo(at + 1))}
  {@render control('skip', t.call, nextCall)}
  {@render control('end', t.end, () => goTo(steps.length))}
  <button
    class="icon-button"
    aria-label="{t.speed} {speed}×"
    onclick={() => (speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length])}
  >
    {speed}×
  </button>
</div>

<style>
  .controls {
    display: flex;
    flex: 1 0 auto;
    justify-content: space-evenly;
    border-radius: 3em;
    background: var(--well);
    font-size: calc(var(--unit) * 16 / var(--text-zoom));
  }

  .icon-button {
    width: calc(var(--unit) * 44);
    height: calc(var(--unit) * 44);
  }
</style>
