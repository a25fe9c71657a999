<!-- @component Who is ahead, and the ways to send that to the family's chat. -->
<script lang="ts">
  import { copy } from '../app/copy';
  import type { CirclePage, CircleTotals } from '../protocol/types';
  import Downloads from '../replay/Downloads.svelte';
  import { nameOf } from '../texts/common';
  import { texts } from '../texts/define';
  import Avatar from '../ui/Avatar.svelte';
  import PictureButton from '../ui/PictureButton.svelte';
  import Points from '../ui/Points.svelte';
  import { drawTotals } from './picture';
  import { amongMembers, botsText, countsText, spanText, totalsText } from './texts';

  let { page, totals }: { page: CirclePage; totals: CircleTotals } = $props();

  const t = texts({
    none: ['这段时间还没有人打过。', 'Nobody played in these days.'],
    text: ['复制成文字', 'Copy as text'],
    csv: ['导出表格', 'Export as CSV'],
    bots: [
      '名次只算亲友之间的输赢，和电脑的输赢另外列出。',
      'The order counts only points among members. Points from bots are shown apart.',
    ],
    days: ['一场算在开打的那一天。', 'A match counts for the day on which it started.'],
  });

  const own = $derived(page.members.find(({ id }) => id === page.you)?.same_as ?? page.you);
  const query = $derived(`first=${totals.first}&last=${totals.last}&game=${totals.game ?? ''}`);
</script>

<section class="card stack">
  <h2 class="note">{spanText(totals)}</h2>
  {#if totals.rows.length}
    <ol class="ranking">
      {#each totals.rows as row, place (row.id)}
        <li class={['row', { own: row.id === own }]}>
          <span class="place">{place + 1}</span>
          <Avatar profile={row.profile} />
          <div class="grow">
            <div class="clip name">{nameOf(row.profile)}</div>
            <div class="note">{countsText(row)}</div>
            <div class="note">{botsText(row)}</div>
          </div>
          <span class="total"><Points points={amongMembers(row)} /></span>
        </li>
      {/each}
    </ol>
    <p class="note">{totals.rows.some((row) => row.bot_points) ? t.bots : ''} {t.days}</p>
    <div class="row wrap">
      <PictureButton draw={() => drawTotals(page.name, totals)} alt={spanText(totals)} />
      <button class="button grow" onclick={() => copy(totalsText(page.name, totals))}>{t.text}</button>
    </div>
    <Downloads of="/circles/{page.id}" files={{ 'totals.csv': t.csv }} {query} />
  {:else}
    <p>{t.none}</p>
  {/if}
</section>

<style>
  h2 {
    font-weight: 400;
  }

  ol {
    padding: 0;
    --avatar: 38px;
  }

  li {
    padding: 7px 0;
    border-top: 1px solid var(--line);
    line-height: 1.25;
  }

  .own .name {
    color: var(--gold);
    font-weight: 700;
  }

  .place {
    min-width: 1.1em;
    color: var(--muted);
    text-align: center;
  }

  .total {
    font-size: 1.5em;
  }
</style>
