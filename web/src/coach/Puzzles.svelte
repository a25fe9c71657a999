<!-- @component `/puzzles/MATCH`: this player's costliest decisions in a match, one after another. -->
<script lang="ts">
  import { prefs } from '../app/prefs.svelte';
  import { back } from '../app/router.svelte';
  import { openGame } from '../games';
  import { api, loadGames } from '../protocol/api';
  import type { MatchPuzzles } from '../protocol/types';
  import { common } from '../texts/common';
  import { texts } from '../texts/define';
  import Loading from '../ui/Loading.svelte';
  import Page from '../ui/Page.svelte';
  import PuzzleTable from './PuzzleTable.svelte';

  let { at }: { at: string[] } = $props();

  const t = texts({
    title: ['复盘', 'Review'],
    number: [
      (n: number, of: number) => `第 ${n} 题，共 ${of} 题`,
      (n: number, of: number) => `Puzzle ${n} of ${of}`,
    ],
    next: ['下一题', 'Next puzzle'],
    last: ['看完了', 'Finish'],
    finished: [
      '都看完了。下次遇到这样的牌，就心里有数了。',
      'That was all. Next time you will know what to do.',
    ],
    flawless: [
      '打得真稳！这一场没找到明显吃亏的打法。',
      'Well played! None of your decisions in this match was clearly costly.',
    ],
    unplayed: [
      '这一场的牌都是电脑替你出的，下次自己打了再来看。',
      'All your moves in this match were made for you, so there is nothing to review.',
    ],
    limits: [
      '只按当时看得见的牌来判断，分数是估计。托管和超时出的牌不算。',
      'It judges by what you could see then, and its points are estimates. Moves by auto-play or a time-out are left out.',
    ],
  });

  let place = $state(0);

  async function load() {
    const [review, games] = await Promise.all([
      api<MatchPuzzles>('GET', `/matches/${at[0]}/puzzles?language=${prefs.language}`),
      loadGames(),
    ]);
    await openGame(review.rules);
    return { ...review, verbs: games.find(({ id }) => id === review.rules)?.verbs ?? [] };
  }

  const leave = () => back(`/matches/${at[0]}`);
</script>

<Loading title={t.title} {load}>
  {#snippet children({ puzzles, hands, verbs })}
    {#if place < puzzles.length}
      {#key place}
        <PuzzleTable
          found={puzzles[place]}
          {verbs}
          title={t.number(place + 1, puzzles.length)}
          onward={place + 1 < puzzles.length ? t.next : t.last}
          ondone={() => (place += 1)}
          onleave={leave}
        />
      {/key}
    {:else}
      <Page title={t.title} up="/matches/{at[0]}">
        <div class="card stack">
          <p class="verdict">{puzzles.length ? t.finished : hands ? t.flawless : t.unplayed}</p>
          <p class="note">{t.limits}</p>
        </div>
        <button class="button primary" onclick={leave}>{common.back}</button>
      </Page>
    {/if}
  {/snippet}
</Loading>

<style>
  .verdict {
    font-size: 1.25em;
  }
</style>
