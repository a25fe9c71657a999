<script lang="ts">
  import { Task } from '../app/toast.svelte';
  import { api } from '../protocol/api';
  import type { PlayerProfile, RankingChoice } from '../protocol/types';
  import { texts } from '../texts/define';
  import Switch from '../ui/Switch.svelte';

  let { profile, ondone }: { profile: PlayerProfile; ondone: () => Promise<void> } = $props();

  const t = texts({
    listed: ['在排行榜上显示我', 'Show me in rankings'],
    listedHelp: [
      '关掉后不参加任何排名，也拿不到名次奖。',
      'When off, you are in no ranking, and win no race’s prize.',
    ],
    strangers: ['没同过桌的人也能看到我', 'To everyone'],
    strangersHelp: [
      '不打开，就只有和你同过桌的人看得到。',
      'When off, only those who have shared a table with you see you.',
    ],
  });

  const task = new Task();
  let asked = $state.raw<RankingChoice>();
  const chosen = $derived(asked ?? profile);

  async function change(listed: boolean, to_strangers: boolean) {
    asked = { listed, to_strangers };
    await task.run(() => api('PUT', '/me/listing', asked).then(ondone));
    asked = undefined;
  }
</script>

<fieldset class="stack" disabled={task.busy}>
  <Switch name={t.listed} help={t.listedHelp} bind:on={() => chosen.listed, (on) => change(on, false)} />
  {#if chosen.listed && profile.to_strangers !== null}
    <Switch
      name={t.strangers}
      help={t.strangersHelp}
      bind:on={() => !!chosen.to_strangers, (on) => change(true, on)}
    />
  {/if}
</fieldset>
