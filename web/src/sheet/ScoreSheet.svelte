<script lang="ts">
  import { copy } from '../app/copy';
  import Named from '../looks/Named.svelte';
  import type { Settings, Sheet } from '../protocol/types';
  import { signed, texts } from '../texts/define';
  import { describe } from '../texts/games';
  import Avatar from '../ui/Avatar.svelte';
  import Icon from '../ui/Icon.svelte';
  import PictureButton from '../ui/PictureButton.svelte';
  import Points from '../ui/Points.svelte';
  import { chart, countsText, ranking, strokeOf } from './figures';
  import HandTable from './HandTable.svelte';
  import { drawSheet } from './picture';
  import { dateAndRoom, sheetText, sheetTitle } from './words';

  interface Props {
    sheet: Sheet;
    settings: Settings;
    replays: boolean;
    /** The address under which its replays are. */
    replaysAt?: string;
    /** The reader played in it, and it is over. */
    puzzles?: boolean;
  }

  let { sheet, settings, replays, replaysAt, puzzles = false }: Props = $props();

  const t = texts({
    chart: ['每局之后的累计得分', 'Running totals after each hand'],
    puzzles: ['复盘：哪几手能打得更好', 'Review my costliest decisions'],
    text: ['复制成文字', 'Copy as text'],
  });

  const lines = $derived(chart(sheet, 290, 110));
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
    <PictureButton draw={() => drawSheet(sheet, settings)} alt={t.chart} />
    <button class="button grow" onclick={() => copy(sheetText(sheet, settings))}>{t.text}</button>
  </div>
  {#if puzzles && sheet.lines.length}<a class="button" href="/puzzles/{sheet.match}">
      <Icon name="bulb" />{t.puzzles}
    </a>{/if}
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
  <HandTable {sheet} {replays} {replaysAt} />
</section>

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
</style>
