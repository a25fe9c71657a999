<!-- @component A game's lessons, with those finished ticked. -->
<script lang="ts">
  import { go } from '../app/router.svelte';
  import type { Lessons } from '../games/shape';
  import PracticeDialog from '../home/PracticeDialog.svelte';
  import GameCards from '../screens/GameCards.svelte';
  import { common } from '../texts/common';
  import { pick, texts } from '../texts/define';
  import Icon from '../ui/Icon.svelte';
  import Page from '../ui/Page.svelte';
  import { isFinished } from './progress';

  let { game, lessons }: { game: string; lessons: Lessons } = $props();

  const t = texts({
    about: [
      '家里人打哪种，就学哪种。每课一两分钟，点错了也没关系。',
      'Learn the game that your people play. A lesson takes a minute or two, and mistakes cost nothing.',
    ],
    start: [(n: number) => `开始第 ${n} 课`, (n: number) => `Start lesson ${n}`],
    finished: ['学过了', 'Finished'],
    practise: ['都学会了，和电脑练一练', 'All done: practise against bots'],
  });

  const ids = $derived(Object.keys(lessons));
  const next = $derived(ids.find((id) => !isFinished(game, id)));
  let isPractising = $state(false);
</script>

<Page title={common.learn} wide>
  <div class="card stack">
    <p>{t.about}</p>
    <GameCards {game} onchange={(id) => go(`/learn/${id}`, { replace: true })} />
  </div>
  <div class="stack">
    <ol class="card">
      {#each ids as id, place (id)}
        <li>
          <a class={['row', { finished: isFinished(game, id) }]} href="/learn/{game}/{id}">
            <b>{place + 1}</b>
            <span class="grow">{pick(lessons[id].title)}</span>
            {#if isFinished(game, id)}<small>{t.finished}</small>{/if}
            <Icon name={isFinished(game, id) ? 'check' : 'forward'} />
          </a>
        </li>
      {/each}
    </ol>
    <a class="button" href="/rules/{game}">{common.rules}</a>
  </div>
  {#snippet footer()}
    {#if next}
      <a class="button primary grow" href="/learn/{game}/{next}">{t.start(ids.indexOf(next) + 1)}</a>
    {:else}
      <button class="button primary grow" onclick={() => (isPractising = true)}>{t.practise}</button>
    {/if}
  {/snippet}
</Page>

{#if isPractising}<PracticeDialog onclose={() => (isPractising = false)} />{/if}

<style>
  ol {
    padding-block: 2px;
    list-style: none;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  li > a {
    min-height: 54px;
    color: inherit;
    font-size: 1.15em;
    line-height: 1.2;
    text-decoration: none;
  }

  b {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.6em;
    height: 1.6em;
    border-radius: 50%;
    background: var(--gold);
    color: var(--on-gold);
  }

  small {
    font-size: 0.75em;
  }

  .finished b {
    background: var(--good);
  }

  .finished :global(:is(small, svg)) {
    color: var(--good);
  }

  .primary {
    font-size: 1.15em;
  }
</style>
