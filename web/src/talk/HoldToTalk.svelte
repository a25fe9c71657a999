<script lang="ts">
  import { onDestroy } from 'svelte';
  import { secondsUntil } from '../app/clock';
  import { tell } from '../app/toast.svelte';
  import { texts } from '../texts/define';
  import Icon from '../ui/Icon.svelte';
  import { holdAudioSession } from './audioSession';
  import { encode, MAX_SECONDS, RATE } from './clips';

  let { onclip }: { onclip: (clip: Blob) => void } = $props();

  const t = texts({
    hold: ['按住说话', 'Hold to talk'],
    release: [(s: number) => `松开发送（${s}）`, (s: number) => `Release to send (${s})`],
    insecure: [
      '这个网址没有加密，手机不让用麦克风，发不了语音。',
      'Voice clips need an HTTPS address for the microphone.',
    ],
    refused: [
      '用不了麦克风，请在浏览器设置里允许。',
      'The microphone is not available. Allow it in the browser’s settings.',
    ],
    short: ['说话时间太短了。', 'That was too short. Keep holding while you speak.'],
  });

  let held = false;
  let recorder: MediaRecorder | undefined;
  let timer: ReturnType<typeof setTimeout>;
  let endsAt = $state<number | null>(null);

  async function start() {
    if (held) return;
    held = true;
    const letGo = holdAudioSession('play-and-record');
    const stream = await navigator.mediaDevices.getUserMedia({ audio: true }).catch(() => null);
    const release = () => {
      stream?.getTracks().forEach((track) => track.stop());
      letGo();
    };
    if (!stream) {
      tell(t.refused);
      stop();
    }
    // The finger may have lifted while the browser asked for permission.
    if (!stream || !held || recorder) return release();
    recorder = new MediaRecorder(stream);
    recorder.ondataavailable = ({ data }) => (release(), send(data));
    recorder.start();
    endsAt = Date.now() + MAX_SECONDS * 1000;
    timer = setTimeout(stop, MAX_SECONDS * 1000);
  }

  function stop() {
    clearTimeout(timer);
    recorder?.stop();
    [held, recorder, endsAt] = [false, undefined, null];
  }

  async function send(recording: Blob) {
    const sound = await new OfflineAudioContext(1, 1, 48_000)
      .decodeAudioData(await recording.arrayBuffer())
      .catch(() => null);
    const clip = sound && encode(sound.getChannelData(0), sound.sampleRate);
    if (clip && clip.length > RATE / 3) onclip(new Blob([clip]));
    else tell(t.short);
  }

  onDestroy(stop);
</script>

{#if navigator.mediaDevices && window.MediaRecorder}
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
  <p class="note">{t.insecure}</p>
{/if}

<style>
  button {
    -webkit-touch-callout: none;
    -webkit-user-select: none;
    user-select: none;
    touch-action: none;
  }
</style>
