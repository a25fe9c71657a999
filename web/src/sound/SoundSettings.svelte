<!-- @component The one place for this device's volumes and voices. -->
<script lang="ts">
  import { account } from '../app/account.svelte';
  import { prefs } from '../app/prefs.svelte';
  import { texts } from '../texts/define';
  import Choice from '../ui/Choice.svelte';
  import Icon from '../ui/Icon.svelte';
  import Switch from '../ui/Switch.svelte';
  import { clack } from './effects';
  import { wakeSound, type Volume } from './output';
  import { loadShipped } from './shipped';
  import { say } from './speech';

  let { open = false }: { open?: boolean } = $props();

  const t = texts({
    sound: ['声音', 'Sound'],
    more: ['音量、报牌和家乡话', 'Volumes and voices'],
    record: ['录我的家乡话', 'Record my own voice'],
    callVolume: ['报牌', 'Calls'],
    effectVolume: ['牌声和提醒', 'Tiles and alerts'],
    talkVolume: ['聊天语音', 'Talk'],
    voice: ['谁来报牌', 'Voice'],
    female: ['女声', 'Woman'],
    male: ['男声', 'Man'],
    both: ['都要', 'Both'],
    dialects: ['听大家录的家乡话', 'Hear players’ own recordings'],
    dialectsHelp: [
      '只是不想听某一个人，可以在聊天里屏蔽。',
      'To silence just one player, mute them under Talk.',
    ],
    vibration: ['轮到我时振动', 'Vibrate on my turn'],
  });

  const VOLUMES = ['callVolume', 'effectVolume', 'talkVolume'] as const;
  const VOICES = ['female', 'male', 'both'] as const;

  async function sample(volume: Volume) {
    await Promise.all([wakeSound(), loadShipped()]);
    if (volume === 'effectVolume') clack();
    else say({ seat: null, words: [volume === 'callVolume' ? '7z' : 'hello'] }, undefined, volume);
  }
</script>

<Switch name={t.sound} bind:on={prefs.sound} />
<details {open}>
  <summary>{t.more}</summary>
  <div class="stack">
    <div>
      {#each VOLUMES as volume (volume)}
        <label class="row">
          <span>{t[volume]}</span>
          <input
            type="range"
            step="10"
            disabled={!prefs.sound}
            bind:value={prefs[volume]}
            onchange={() => sample(volume)}
          />
        </label>
      {/each}
    </div>
    <Choice
      name={t.voice}
      values={VOICES}
      value={prefs.voice}
      label={(voice) => t[voice]}
      onchange={(voice) => ((prefs.voice = voice), sample('callVolume'))}
    />
    <div>
      <Switch name={t.dialects} help={t.dialectsHelp} bind:on={prefs.dialects} />
      {#if 'vibrate' in navigator}<Switch name={t.vibration} bind:on={prefs.vibration} />{/if}
    </div>
    {#if account.me}<a class="button" href="/voice"><Icon name="microphone" />{t.record}</a>{/if}
  </div>
</details>

<style>
  summary {
    padding: 10px 0;
    font-weight: 400;
  }

  .stack {
    padding-bottom: 10px;
  }

  span {
    flex: 0 1 7.2em;
  }

  input {
    flex: 1 0 8em;
    min-width: 0;
    height: 44px;
    margin: 0;
    accent-color: var(--gold);
  }
</style>
