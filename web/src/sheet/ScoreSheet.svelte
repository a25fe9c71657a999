<script lang="ts">
  import { copy } from '../app/copy';
  import { inWeChat } from '../app/wechat';
  import Named from '../looks/Named.svelte';
  import type { Settings, Sheet } from '../protocol/types';
  import { nameOf } from '../texts/common';
  import { signed, texts } from '../texts/define';
  import { describe } from '../texts/games';
  import Avatar from '../ui/Avatar.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import Points from '../ui/Points.svelte';
  import { chart, countsText, LINE_COLOURS, LINE_DASHES, ranking, t as figure } from './figures';
  import { drawSheet } from './picture';
  import { sheetText, sheetTitle } from './words';

  let { sheet, settings, replays }: { sheet: Sheet; settings: Settings; replays: boolean } = $props();

  const t = texts({
    chart: ['每局之后的累计得分', 'Running totals after each hand'],
    picture: ['存成图片', 'Save as a picture'],
    pictureHelp: ['长按图片，就能保存或发到群里。', 'Press and hold the picture to save or send it.'],
    text: ['复制成文字', 'Copy as text'],
    download: ['下载图片', 'Download'],
    replay: [(n: number) => `回放第 ${n} 局`, (n: number) => `Replay hand ${n}`],
    none: ['还没有打完的局。', 'No hand was finished.'],
  });

  const lines = $derived(chart(sheet, 290, 110));
  let picture = $state('');
</script>

{#snippet stroke(seat: number, d: string)}
  <path {d} stroke={LINE_COLOURS[seat]} stroke-dasharray={LINE_DASHES[seat].join(' ')} />
{/snippet}

<section class="card stack">
  <div>
    <h2>{sheetTitle(sheet, settings)}</h2>
    <p class="note">{describe(settings)}</p>
  </div>
  <ol>
    {#each ranking(sheet) as seat (seat)}
      <li class="row">
        <Avatar profile={sheet.players[seat]} />
        <div class="grow">
          <div class="row">
            <Named profile={sheet.players[seat]} />
            <svg class="key" viewBox="0 0 26 6" aria-hidden="true">{@render stroke(seat, 'M0 3h26')}</svg>
          </div>
          <div class="note">
            {countsText(sheet, seat)}
          </div>
        </div>
        <span class="total"><Points points={sheet.totals[seat]} /></span>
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
      {#each lines.paths as d, seat (seat)}{@render stroke(seat, d)}{/each}
    </svg>
    <table>
      <thead>
        <tr>
          <th class="note">{figure.hand}</th>
          {#each sheet.players as profile, seat (seat)}<th class="clip">{nameOf(profile)}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each sheet.lines as line, hand (hand)}
          <tr>
            <th class="note">
              {#if replays}
                <a href="/replay/{sheet.match}/{hand + 1}" aria-label={t.replay(hand + 1)}>
                  <Icon name="play" />{hand + 1}
                </a>
              {:else}{hand + 1}{/if}
            </th>
            {#each line.deltas as points, seat (seat)}<td><Points {points} /></td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {:else}
    <p>{t.none}</p>
  {/if}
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

  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    text-align: center;
  }

  th {
    font-size: 0.85em;
    font-weight: 400;
  }

  th:first-child {
    width: 3.2em;
  }

  th a {
    display: flex;
    gap: 2px;
    align-items: center;
    height: 38px;
    text-decoration: none;
  }

  tbody tr {
    height: 38px;
    border-top: 1px solid var(--line);
  }

  img {
    width: 100%;
    border: 1px solid var(--line);
    border-radius: 10px;
  }
</style>
