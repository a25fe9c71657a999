<script lang="ts">
  import { untrack } from 'svelte';
  import { limitText } from '../app/text';
  import type { RoomView, Say } from '../protocol/types';
  import Drawer from '../table/Drawer.svelte';
  import { nameOf } from '../texts/common';
  import { pick, texts } from '../texts/define';
  import OneField from '../ui/OneField.svelte';
  import Switch from '../ui/Switch.svelte';
  import ClipButton from './ClipButton.svelte';
  import HoldToTalk from './HoldToTalk.svelte';
  import { isMuted, setMuted } from './mutes.svelte';
  import { EMOJI, PHRASES } from './phrases';
  import type { Remark, Talk } from './talk.svelte';

  let { talk, room, seat, onclose }: { talk: Talk; room: RoomView; seat: number; onclose: () => void } =
    $props();

  const t = texts({
    title: ['聊天', 'Talk'],
    message: ['说点什么', 'Say something'],
    sending: ['正在发送…', 'Sending…'],
    send: ['发送', 'Send'],
    mute: [(name: string) => `屏蔽${name}`, (name: string) => `Mute ${name}`],
  });

  // On top, where they are found. They stay there once they are played.
  const missed = untrack(() => talk.remarks.filter(({ unheard }) => unheard));

  function say(kind: Say[1], content: string) {
    talk.live.send(['say', kind, content]);
    onclose();
  }

  function sendClip(clip: Blob) {
    talk.sendClip(clip);
    onclose();
  }
</script>

{#snippet line(remark: Remark)}
  <p>
    <b>{nameOf(remark.speaker)}</b>
    {#if remark.clip}<ClipButton clip={remark.clip} bind:unheard={remark.unheard} />{:else}{remark.text}{/if}
  </p>
{/snippet}

<Drawer title={t.title} {onclose}>
  {#if missed.length}
    <div class="history note">
      {#each missed as remark (remark.number)}{@render line(remark)}{/each}
    </div>
  {/if}
  <OneField
    label={t.message}
    action={t.send}
    {@attach limitText(60)}
    enterkeyhint="send"
    onenter={(text) => text && say('text', text)}
  />
  <HoldToTalk onclip={sendClip} />
  <div class="emoji">
    {#each Object.entries(EMOJI) as [id, emoji] (id)}<button onclick={() => say('emoji', id)}>
        {emoji}
      </button>{/each}
  </div>
  <div class="phrases">
    {#each Object.entries(PHRASES) as [id, phrase] (id)}
      <button class="button small" onclick={() => say('phrase', id)}>{pick(phrase)}</button>
    {/each}
  </div>
  <div>
    {#each room.seats as profile, other (other)}
      {#if profile && !profile.bot && other !== seat}<Switch
          name={t.mute(nameOf(profile))}
          bind:on={() => isMuted(room, other), (on) => setMuted(room, other, on)}
        />{/if}
    {/each}
  </div>
  {#each talk.live.taps.remarks.filter(([, kind]) => kind === 'text') as remark (remark)}
    <p class="note"><b>{t.sending}</b> {remark[2]}</p>
  {/each}
  <div class="history note">
    {#each talk.remarks.filter((remark) => !missed.includes(remark)).reverse() as remark (remark.number)}
      {@render line(remark)}
    {/each}
  </div>
</Drawer>

<style>
  .emoji {
    display: grid;
    grid-auto-columns: minmax(44px, 1fr);
    grid-auto-flow: column;
    height: 44px;
    overflow: auto hidden;
    font-size: 1.7em;
  }

  .history {
    display: grid;
    gap: 4px;
  }

  .phrases {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7.4em, 1fr));
    grid-auto-rows: minmax(44px, auto);
    gap: 6px;
  }
</style>
