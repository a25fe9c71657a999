<!-- @component A player's own recordings: which are made, and the way to make the rest. -->
<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import { Task } from '../app/toast.svelte';
  import { api } from '../protocol/api';
  import { hasMicrophone, microphoneTexts } from '../talk/microphone';
  import { pick, texts } from '../texts/define';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import Loading from '../ui/Loading.svelte';
  import Page from '../ui/Page.svelte';
  import { fetchVoice } from './recorded';
  import { GROUPS, WORDS, type Word } from './vocabulary';
  import WordRecorder from './WordRecorder.svelte';

  const t = texts({
    title: ['我的家乡话', 'My own voice'],
    help: [
      '用家乡话录下“碰”“杠”和牌名，你出牌时，同桌听到的就是你的声音。想录几句就录几句，没录的用普通话。',
      'Record the calls and tile names in your own dialect, and your table hears your moves in your voice. Record as many as you like: the built-in voice says the rest.',
    ],
    stored: [
      '录音存在服务器上，只放给同桌的人听，随时可以删。',
      'Recordings are kept on the server and played only to your table. You can delete them at any time.',
    ],
    count: [(n: number) => `已录 ${n} 句`, (n: number) => `${n} recorded`],
    start: ['开始录', 'Start recording'],
    goOn: ['接着录', 'Go on recording'],
    recorded: ['已录', 'recorded'],
    clear: ['删除全部录音', 'Delete all recordings'],
    clearHelp: ['删了就找不回来了。', 'They cannot be brought back.'],
    clearNow: ['确定删除', 'Delete them'],
  });

  const voice = new SvelteMap<string, Uint8Array>();
  const task = new Task();
  const missing = $derived(WORDS.find(({ id }) => !voice.has(id)));
  let open = $state.raw<Word>();
  let clearing = $state(false);

  async function load() {
    (await fetchVoice('/me/voice')).forEach((sound, word) => voice.set(word, sound));
  }

  async function clear() {
    await api('DELETE', '/me/voice');
    voice.clear();
    clearing = false;
  }
</script>

<Loading title={t.title} {load}>
  <Page title={t.title} wide>
    <section class="card stack">
      <p>{t.help}</p>
      <p class="note">{t.stored}</p>
      {#if !hasMicrophone()}
        <p role="alert">{microphoneTexts.insecure}</p>
      {:else if missing}
        <button class="button primary" onclick={() => (open = missing)}>
          <Icon name="microphone" />{voice.size ? t.goOn : t.start}
        </button>
      {/if}
    </section>
    {#each GROUPS as { title, words } (title)}
      <section class="card stack">
        <div class="row">
          <h2 class="grow">{pick(title)}</h2>
          <span class="note">{t.count(words.filter(({ id }) => voice.has(id)).length)}</span>
        </div>
        <div class="words">
          {#each words as word (word.id)}
            <button class={['button', { done: voice.has(word.id) }]} onclick={() => (open = word)}>
              <span lang="zh-Hans">{word.text}</span>
              {#if voice.has(word.id)}<Icon name="check" /><span class="unseen">{t.recorded}</span>{/if}
            </button>
          {/each}
        </div>
      </section>
    {/each}
    {#if voice.size}<button class="button danger" onclick={() => (clearing = true)}>{t.clear}</button>{/if}
  </Page>
</Loading>

{#if open}
  {const place = $derived(WORDS.indexOf(open))}
  <Dialog title="{t.title} {place + 1} / {WORDS.length}" onclose={() => (open = undefined)}>
    {#key open}
      <WordRecorder word={open} {voice} isLast={!WORDS[place + 1]} onnext={() => (open = WORDS[place + 1])} />
    {/key}
  </Dialog>
{:else if clearing}
  <Dialog title={t.clear} onclose={() => (clearing = false)}>
    <p>{t.clearHelp}</p>
    <button class="button danger" onclick={() => task.run(clear)}>{t.clearNow}</button>
  </Dialog>
{/if}

<style>
  .words {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }

  .words .button {
    gap: 0.1em;
    min-width: 4.4em;
    padding: 0.3em 0.5em;
    border-radius: 12px;
  }

  .words .done {
    box-shadow: inset 0 0 0 2px var(--good);
    color: var(--good);
  }
</style>
