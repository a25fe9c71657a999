<!-- @component Asks for one word. A tap records it, and it is then played back and saved. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { explain, Task, tell } from '../app/toast.svelte';
  import { api, Refusal } from '../protocol/api';
  import { encode } from '../talk/clips';
  import { hasMicrophone, MICROPHONE_RATE, microphoneTexts, startRecording } from '../talk/microphone';
  import { clipTake, playNow, stopPlaying } from '../talk/player.svelte';
  import { texts } from '../texts/define';
  import Tile from '../tiles/Tile.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { Voice } from './recorded';
  import { trimToWord } from './trim';
  import type { Word } from './vocabulary';

  interface Props {
    word: Word;
    voice: Voice;
    isLast: boolean;
    onnext: () => void;
  }

  let { word, voice, isLast, onnext }: Props = $props();

  const t = texts({
    ready: ['点“录音”，看到“请说”再开口。', 'Tap Record, and wait for “Speak now”.'],
    opening: ['稍等…', 'One moment…'],
    listening: ['请说', 'Speak now'],
    saving: ['正在保存…', 'Saving…'],
    saved: ['录好了。不满意可以重录。', 'Saved. You can record it again.'],
    silent: ['没听到声音，请靠近手机再录一次。', 'Nothing was heard. Come closer and try again.'],
    full: ['录音的空间满了，请先删掉几句长的。', 'There is no room left. Delete some long recordings first.'],
    record: ['录音', 'Record'],
    again: ['重录', 'Redo'],
    listen: ['听一下', 'Listen'],
    remove: ['删除', 'Delete'],
    skip: ['跳过', 'Skip'],
    next: ['下一句', 'Next'],
    done: ['完成', 'Done'],
  });

  // This word's, also for a save that ends after the dialog has closed.
  const { id, text, isTile } = untrack(() => word);
  /** The server takes 3 s. */
  const seconds = text.length > 3 ? 3 : 2;
  const task = new Task();
  const sound = $derived(voice.get(id));
  let stage = $state<'opening' | 'listening' | 'saving' | null>(null);
  let trouble = $state('');
  let isOpen = true;
  let endListening: (() => void) | undefined;

  const listen = (clip: Uint8Array) => playNow(clipTake(clip), 'callVolume');

  async function capture(): Promise<Uint8Array<ArrayBuffer> | null> {
    const stop = await startRecording();
    if (stop && isOpen) {
      stage = 'listening';
      await new Promise<void>((end) => setTimeout((endListening = end), seconds * 1000));
    }
    const samples = await stop?.();
    const spoken = samples && trimToWord(samples.subarray(0, seconds * MICROPHONE_RATE), MICROPHONE_RATE);
    if (!spoken) trouble = stop ? t.silent : microphoneTexts.refused;
    return spoken && isOpen ? encode(spoken, MICROPHONE_RATE) : null;
  }

  async function record() {
    if (stage) return;
    [stage, trouble] = ['opening', ''];
    stopPlaying();
    try {
      const clip = await capture();
      if (!clip) return;
      stage = 'saving';
      listen(clip);
      await api('PUT', `/me/voice/${id}`, new Blob([clip]));
      voice.set(id, clip);
    } catch (error) {
      trouble = error instanceof Refusal && error.code === 'too_large' ? t.full : explain(error);
      if (!isOpen) tell(trouble);
    } finally {
      stage = null;
    }
  }

  async function remove() {
    await api('DELETE', `/me/voice/${id}`);
    voice.delete(id);
  }

  onDestroy(() => {
    isOpen = false;
    endListening?.();
  });
</script>

<div class={['prompt', { listening: stage === 'listening' }]} style:--seconds="{seconds}s">
  {#if isTile}<Tile tile={id} />{/if}
  <b lang="zh-Hans" class={{ long: text.length > 3 }}>{text}</b>
</div>
<p role="status" class={{ now: stage === 'listening', trouble }}>
  {stage ? t[stage] : trouble || (sound ? t.saved : hasMicrophone() ? t.ready : microphoneTexts.insecure)}
</p>
<div class="buttons">
  <button class={['button', { primary: !sound }]} disabled={!!stage || !hasMicrophone()} onclick={record}>
    <Icon name="microphone" />{sound ? t.again : t.record}
  </button>
  <button class={['button', { primary: sound }]} disabled={!!stage} onclick={onnext}>
    {isLast ? t.done : sound ? t.next : t.skip}
  </button>
  <button class="button" disabled={!sound || !!stage} onclick={() => sound && listen(sound)}>
    <Icon name="play" />{t.listen}
  </button>
  <button class="button" disabled={!sound || !!stage} onclick={() => task.run(remove)}>{t.remove}</button>
</div>

<style>
  .prompt {
    position: relative;
    display: flex;
    gap: 16px;
    align-items: center;
    justify-content: center;
    min-height: 104px;
    overflow: hidden;
    border-radius: 14px;
    background: var(--well);
    --tile: 56px;
  }

  b {
    font-size: 3em;
    line-height: 1.2;
  }

  .long {
    font-size: 1.8em;
  }

  .listening {
    background: #a52a19;
  }

  .listening::after {
    content: '';
    position: absolute;
    inset: auto 0 0;
    height: 8px;
    background: var(--gold);
    transform-origin: left;
    animation: run-out var(--seconds) linear forwards;
  }

  @keyframes run-out {
    to {
      transform: scaleX(0);
    }
  }

  p {
    min-height: 1.9rem;
    text-align: center;
  }

  .now {
    color: var(--gold);
    font-size: 1.3em;
    font-weight: 700;
  }

  .trouble {
    color: var(--bad);
  }

  .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 10px;
  }
</style>
