<script lang="ts">
  import { copy } from '../app/copy';
  import { inWeChat } from '../app/wechat';
  import Named from '../looks/Named.svelte';
  import type { Settings, Sheet } from '../protocol/types';
  import { signed, texts } from '../texts/define';
  import { describe } from '../texts/games';
  import Avatar from '../ui/Avatar.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Points from '../ui/Points.svelte';
  import { chart, countsText, ranking, strokeOf } from './figures';
  import HandTable from './HandTable.svelte';
  import { drawSheet } from './picture';
  import { dateAndRoom, sheetText, sheetTitle } from './words';

  let { sheet, settings, replays }: { sheet: Sheet; settings: Settings; replays: boolean } = $props();

  const t = texts({
    chart: ['每局之后的累计得分', 'Running totals after each hand'],
    picture: ['存成图片', 'Save as a picture'],
    pictureHelp: ['长按图片，就能保存或发到群里。', 'Press and hold the picture to save or send it.'],
    text: ['复制成文字', 'Copy as text'],
    download: ['下载图片', 'Download'],
  });

  const lines = $derived(chart(sheet, 290, 110));
  let picture = $state('');
</script>

{#snippet stroke(column: number, d: string)}
  <path {d} stroke={strokeOf(column).colour} stroke-dasharray={strokeOf(column).dashes.join(' ')} />
{/snippet}

<section class="card stack">
  <div>
    <h2>{sheetTitle(sheet, settings)}</h2>
    <p class="note">{describe(settings)}</p>
    <p class="note">{dateAndRoom(sheet, settings)}</p>
  </div>
  <ol>
    {#each ranking(sheet) as column (column)}
      {const { player, total } = $derived(sheet.columns[column])}
      <li class="row">
        <Avatar profile={player} />
        <div class="grow">
          <div class="row">
            <Named profile={player} />
            <svg class="key" viewBox="0 0 26 6" aria-hidden="true">{@render stroke(column, 'M0 3h26')}</svg>
          </div>
          <div class="note">
            {countsText(sheet, column)}
          </div>
        </div>
        <span class="total"><Points points={total} /></span>
      </li>
    {/each}
  </ol>
  <div class="row wrap">
    <button class="button grow" onclick={() => (picture = drawSheet(sheet, settings))}>{t.picture}</button>
    <button class="button grow" onclick={() => copy(sheetText(sheet, settings))}>{t.text}</button>
  </div>
</section>

<section class="card stack">
  {#if sheet.lines.length}
    <svg viewBox="-36 -8 332 126" role="img" aria-label={t.chart}>
      <path d="M0 {lines.zero}h290" stroke="var(--line)" />
      <text x="-6" y="4">{signed(lines.high)}</text>
      <text x="-6" y="114">{signed(lines.low)}</text>
      {#each lines.paths as d, column (column)}{@render stroke(column, d)}{/each}
    </svg>
  {/if}
  <HandTable {sheet} {replays} />
</section>

{#if picture}
  <Dialog title={t.picture} onclose={() => (picture = '')}>
    {#if !inWeChat}<a class="button primary" href={picture} download="paiyou.png">{t.download}</a>{/if}
    <p>{t.pictureHelp}</p>
    <img src={picture} alt={t.chart} />
  </Dialog>
{/if}

<style>
  ol {
    padding: 0;
  }

  li {
    padding: 6px 0;
    border-top: 1px solid var(--line);
    line-height: 1.25;
  }

  li :global(.clip) {
    white-space: normal;
    overflow-wrap: anywhere;
  }

  .total {
    font-size: 1.5em;
  }

  .key {
    flex: none;
    width: 26px;
  }

  path {
    fill: none;
    stroke-linejoin: round;
    stroke-width: 2.2;
  }

  text {
    fill: var(--muted);
    font-size: 11px;
    text-anchor: end;
  }

  img {
    width: 100%;
    border: 1px solid var(--line);
    border-radius: 10px;
  }
</style>
