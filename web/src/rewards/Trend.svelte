<script lang="ts">
  import type { TrendPoint } from '../protocol/types';
  import { signed, texts } from '../texts/define';
  import { plot } from './trend';

  let { matches }: { matches: TrendPoint[] } = $props();

  const t = texts({
    title: [
      (n: number) => `最近 ${n} 场的走势`,
      (n: number) => (n === 1 ? 'The last match' : `The last ${n} matches`),
    ],
    key: [
      (total: string) => `柱子是每场得分，白线是累计，共 ${total} 分。`,
      (total: string) => `Each bar is a match. The white line is their running total: ${total}.`,
    ],
  });

  const points = $derived(matches.map((match) => match.points));
  const { low, high, zero, bars, barWidth, line, total } = $derived(plot(points, 280, 120));
</script>

<figure>
  <h3>{t.title(matches.length)}</h3>
  <svg viewBox="-44 -12 330 142" role="img" aria-label={points.map(signed).join(', ')}>
    <path d="M0 {zero}h280" stroke="var(--rim)" />
    {#if high !== low}
      <text x="-6" y="4">{signed(high)}</text>
      <text x="-6" y="124">{signed(low)}</text>
    {/if}
    {#each bars as d, match (match)}
      <path
        {d}
        stroke={points[match] > 0 ? 'var(--gold)' : 'var(--loss)'}
        stroke-width={barWidth}
        opacity="0.75"
      />
    {/each}
    <polyline points={line} />
  </svg>
  <figcaption class="note">{t.key(signed(total))}</figcaption>
</figure>

<style>
  figure {
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }

  polyline {
    fill: none;
    stroke: #fff;
    stroke-linejoin: round;
    stroke-width: 2.2;
  }

  text {
    fill: var(--muted);
    font-size: 12px;
    text-anchor: end;
  }
</style>
