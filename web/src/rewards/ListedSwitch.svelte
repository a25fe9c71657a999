<script lang="ts">
  import { Task } from '../app/toast.svelte';
  import { api } from '../protocol/api';
  import { texts } from '../texts/define';
  import Switch from '../ui/Switch.svelte';

  let { listed, ondone }: { listed: boolean; ondone: () => Promise<void> } = $props();

  const t = texts({
    name: ['在排行榜上显示我', 'Show me in rankings'],
    help: [
      '关掉后不参加任何排名，也拿不到名次奖。',
      'When off, you are in no ranking, and win no race’s prize.',
    ],
  });

  const task = new Task();
  let asked = $state<boolean>();

  async function change(on: boolean) {
    asked = on;
    await task.run(() => api('PUT', '/me/listing', { listed: on }).then(ondone));
    asked = undefined;
  }
</script>

<fieldset disabled={task.busy}>
  <Switch name={t.name} help={t.help} bind:on={() => asked ?? listed, change} />
</fieldset>
