<!-- @component Seats a player with strangers who want the same game. Only a public server has it. -->
<script lang="ts">
  import { account } from '../app/account.svelte';
  import { go } from '../app/router.svelte';
  import { takeSeat } from '../app/seat.svelte';
  import { Task } from '../app/toast.svelte';
  import { api, Refusal } from '../protocol/api';
  import type { AboutServer } from '../protocol/types';
  import { pick, texts } from '../texts/define';
  import { GAMES } from '../texts/games';

  const t = texts({
    title: ['快速匹配', 'Quick match'],
    about: ['和现在在线的牌友打几局，不用房卡。', 'A few hands with whoever is online. It costs no cards.'],
  });

  /** The room may fill, or close, between being named and being joined. */
  const TOO_LATE = ['full', 'started', 'no_room'];
  const TRIES = 4;

  const task = new Task();
  const isPublic = api<AboutServer>('GET', '/about').then(
    (about) => about.public,
    () => false,
  );

  async function find(game: string, triesLeft = TRIES): Promise<void> {
    await account.ensure();
    try {
      const found = await takeSeat(`/quick-match/${game}`);
      const room = found && (await takeSeat(`/rooms/${found.code}/join`, { will_commit: true }));
      if (room) go(`/r/${room.code}`);
    } catch (error) {
      if (triesLeft === 1 || !(error instanceof Refusal && TOO_LATE.includes(error.code))) throw error;
      await find(game, triesLeft - 1);
    }
  }
</script>

{#await isPublic then isOffered}
  {#if isOffered}
    <section class="card stack" aria-label={t.title}>
      <div>
        <h2>{t.title}</h2>
        <p class="note">{t.about}</p>
      </div>
      <div class="row wrap">
        {#each Object.entries(GAMES) as [id, game] (id)}
          <button class="button grow" disabled={task.busy} onclick={() => task.run(() => find(id))}>
            {pick(game.name)}
          </button>
        {/each}
      </div>
    </section>
  {/if}
{/await}
