<script lang="ts">
  import { onDestroy } from 'svelte';
  import { secondsUntil } from '../app/clock';
  import { tell } from '../app/toast.svelte';
  import { texts } from '../texts/define';
  import Icon from '../ui/Icon.svelte';
  import { encode, MAX_SECONDS, RATE } from './clips';
  import { hasMicrophone, MICROPHONE_RATE, microphoneTexts, startRecording } from './microphone';

  let { onclip }: { onclip: (clip: Blob) => void } = $props();

  const t = texts({
    hold: ['按住说话', 'Hold to talk'],
    release: [(s: number) => `松开发送（${s}）`, (s: number) => `Release to send (${s})`],
    short: ['说话时间太短了。', 'That was too short. Keep holding while you speak.'],
  });

  let held = false;
  let finish: (() => Promise<Float32Array>) | undefined;
  let timer: ReturnType<typeof setTimeout>;
  let endsAt = $state<number | null>(null);

  async function start() {
    if (held) return;
    held = true;
    const started = await startRecording();
    if (!started) {
      tell(microphoneTexts.refused);
      return stop();
    }
    // The finger may have lifted while the browser asked for permission.
    if (!held || finish) return void started();
    [finish, endsAt] = [started, Date.now() + MAX_SECONDS * 1000];
    timer = setTimeout(stop, MAX_SECONDS * 1000);
  }

  function stop() {
    clearTimeout(timer);
    finish?.().then(send);
    [held, finish, endsAt] = [false, undefined, null];
  }

  function send(samples: Float32Array) {
    const clip = encode(samples, MICROPHONE_RATE);
    if (clip.length > RATE / 3) onclip(new Blob([clip]));
    else tell(t.short);
  }

  onDestroy(stop);
</script>

{#if hasMicrophone()}
  <button
    class={['button', { primary: endsAt }]}
    onpointerdown={(event) => (event.currentTarget.setPointerCapture(event.pointerId), start())}
    onpointerup={stop}
    onpointercancel={stop}
    onkeydown={({ key, repeat }) => (key === ' ' || key === 'Enter') && !repeat && start()}
    onkeyup={stop}
    onblur={stop}
    oncontextmenu={(event) => event.preventDefault()}
  >
    <Icon name="microphone" />{endsAt ? t.release(secondsUntil(endsAt)) : t.hold}
  </button>
{:else}
  <p class="note">{microphoneTexts.insecure}</p>
{/if}

<style>
  button {
    -webkit-touch-callout: none;
    -webkit-user-select: none;
    user-select: none;
    touch-action: none;
  }
</style>
