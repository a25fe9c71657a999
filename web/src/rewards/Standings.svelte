<!-- @component A ranking of any kind, with this player's own line in sight however far down it is. -->
<script lang="ts">
  import Named from '../looks/Named.svelte';
  import type { Ranking, RankingQuery, Standing } from '../protocol/types';
  import { texts } from '../texts/define';
  import { period as periodText } from '../texts/times';
  import Avatar from '../ui/Avatar.svelte';
  import Points from '../ui/Points.svelte';
  import Paged from './Paged.svelte';

  let { path, period }: { path: string; period?: RankingQuery['period'] } = $props();

  const t = texts({
    players: [(n: number) => `共 ${n} 人`, (n: number) => `${n} player${n === 1 ? '' : 's'}`],
    hands: [(n: number) => `${n} 局`, (n: number) => `${n} hand${n === 1 ? '' : 's'}`],
    you: ['你', 'You'],
    unlisted: ['不参加排名', 'not ranked'],
    onlyKnown: [
      '只显示和你同过桌的人，和愿意公开的人。',
      'You see only those who have shared a table with you, and those who chose to be shown.',
    ],
    empty: ['还没有人上榜。', 'Nobody is ranked yet.'],
  });

  const pathOf = (page: number) => `${path}?page=${page}${period ? `&period=${period}` : ''}`;
</script>

{#snippet line({ rank, player, points, hands, is_you }: Standing)}
  <li class={['row', { own: is_you }]}>
    <b class="rank" data-rank={rank}>{rank ?? '–'}</b>
    <Avatar profile={player} />
    <div class="grow">
      <Named profile={player} />
      <p class="note">{[is_you && t.you, t.hands(hands), !rank && t.unlisted].filter(Boolean).join(' · ')}</p>
    </div>
    <Points {points} />
  </li>
{/snippet}

{#key pathOf(1)}
  <Paged path={pathOf(1)} next={({ next_page }: Ranking) => (next_page ? pathOf(next_page) : null)}>
    {#snippet children(pages)}
      {const { starts_at, ends_at, players, own } = $derived(pages[0])}
      {const standings = $derived(pages.flatMap((page) => page.standings))}
      <p class="note">{periodText(starts_at, ends_at)}<br />{players ? t.players(players) : ''}</p>
      {#if own && !standings.some(({ is_you }) => is_you)}<ol>{@render line(own)}</ol>{/if}
      {#if standings.length}
        <ol>
          {#each standings as standing (standing)}{@render line(standing)}{/each}
        </ol>
      {:else if !players}
        <p>{t.empty}</p>
      {/if}
      {#if !pages[pages.length - 1].next_page && standings.length < players}<p class="note">
          {t.onlyKnown}
        </p>{/if}
    {/snippet}
  </Paged>
{/key}

<style>
  ol {
    margin-inline: -6px;
    padding: 0;
    line-height: 1.25;
    --avatar: 2.2em;
    --named-wrap: wrap;
  }

  li {
    padding: 7px 8px 7px 6px;
    border-radius: 12px;
  }

  .own {
    background: #1a4234;
  }

  .rank {
    flex: none;
    min-width: 1.6em;
    border-radius: 0.8em;
    line-height: 1.6;
    text-align: center;
  }

  [data-rank='1'],
  [data-rank='2'],
  [data-rank='3'] {
    background: var(--gold);
    color: var(--on-gold);
  }

  [data-rank='2'] {
    background: #d9e0e3;
  }

  [data-rank='3'] {
    background: #e3a878;
  }
</style>
