<!-- @component Starts a practice table of any game, against bots of the chosen strength. -->
<script lang="ts">
  import { account } from '../app/account.svelte';
  import { go } from '../app/router.svelte';
  import { takeSeat } from '../app/seat.svelte';
  import { Task } from '../app/toast.svelte';
  import { pick, texts } from '../texts/define';
  import { GAMES } from '../texts/games';
  import BotChoice from '../ui/BotChoice.svelte';
  import Dialog from '../ui/Dialog.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const t = texts({
    title: ['和电脑练一练', 'Practise against bots'],
    level: ['电脑水平', 'Strength of the bots'],
    which: ['点一种玩法，马上开始', 'Tap a game to begin'],
    guest: ['牌友', 'Guest'],
  });

  const task = new Task();

  async function practise(rules: string) {
    await account.ensure(t.guest);
    const room = await takeSeat('/rooms', {
      rules,
      length: GAMES[rules].practiceLength,
      turn_seconds: null,
      hints: 'advice',
      practice: true,
    });
    if (room) go(`/r/${room.code}`);
  }
</script>

<Dialog title={t.title} {onclose}>
  <BotChoice name={t.level} />
  <h3>{t.which}</h3>
  <div class="games">
    {#each Object.entries(GAMES) as [id, game] (id)}
      <button class="button primary" disabled={task.busy} onclick={() => task.run(() => practise(id))}>
        {pick(game.name)}
      </button>
    {/each}
  </div>
</Dialog>

<style>
  .games {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 10px;
  }

  button {
    min-height: 62px;
    padding: 4px;
    border-radius: 16px;
    font-size: 1.15em;
  }

  button:lang(en) {
    font-size: 0.95em;
  }
</style>
