<!-- @component One seat's costliest decisions, and how its hand came on. -->
<script lang="ts">
  import { prefs } from '../app/prefs.svelte';
  import { explain } from '../app/toast.svelte';
  import { moveText } from '../hints/moves';
  import { api } from '../protocol/api';
  import type { Progress, Replay, Review } from '../protocol/types';
  import { texts } from '../texts/define';
  import Dialog from '../ui/Dialog.svelte';

  interface Props {
    replay: Replay;
    seat: number;
    name: string;
    onmove: (index: number) => void;
    onclose: () => void;
  }

  let { replay, seat, name, onmove, onclose }: Props = $props();

  const t = texts({
    title: [(name: string) => `复盘：${name}`, (name: string) => `Review: ${name}`],
    thinking: ['正在复盘…', 'Reviewing…'],
    chart: ['每打一张之后，离听牌还差几张', 'Tiles from ready after each turn'],
    ready: ['听', 'Ready'],
    won: ['胡', 'Win'],
    better: ['更好的是：', 'Better: '],
    cost: [(points: number) => `约亏 ${points} 分`, (points: number) => `cost about ${points}`],
    show: ['看当时的牌', 'See the position'],
    none: ['这一局没有明显吃亏的打法。', 'No decision in this hand was clearly costly.'],
    limits: [
      '只按当时看得见的牌来判断，分数是估计。一局牌运气太大，不评水平。',
      'It judges by what could be seen then, and its points are estimates. One hand is too noisy for a grade.',
    ],
  });

  const [WIDTH, ROW] = [260, 18];

  const worst = (progress: Progress[]) => Math.max(2, ...progress.map((each) => each.from_ready));
  const x = (turn: number, turns: number) => (WIDTH * turn) / Math.max(1, turns - 1);
  const y = (fromReady: number) => (fromReady + 1) * ROW;
</script>

<Dialog title={t.title(name)} {onclose}>
  {#await api<Review>('POST', '/reviews', { record: replay.record, seat, language: prefs.language })}
    <p>{t.thinking}</p>
  {:then { costly, progress }}
    {#each costly as decision (decision.index)}
      <section class="stack">
        <div class="row">
          <h3 class="grow">
            {moveText(decision.played)} <span class="error note">{t.cost(decision.cost)}</span>
          </h3>
          <button class="button small" onclick={() => onmove(decision.index)}>{t.show}</button>
        </div>
        <p class="note">{decision.played_reason}</p>
        <p><b>{t.better}{moveText(decision.better)}</b><br />{decision.reason}</p>
      </section>
    {:else}
      <p>{t.none}</p>
    {/each}
    {#if progress.length}
      <h3>{t.chart}</h3>
      <svg
        viewBox="-44 -10 {WIDTH + 54} {y(worst(progress)) + 20}"
        role="img"
        aria-label="{t.chart}: {progress.map((each) => each.from_ready).join(', ')}"
      >
        {#each [t.won, t.ready, ...Array.from({ length: worst(progress) }, (_, n) => n + 1)] as label, row (row)}
          <path class="rule" d="M0 {row * ROW}h{WIDTH}" />
          <text x="-9" y={row * ROW + 4}>{label}</text>
        {/each}
        <polyline
          points={progress.map((each, turn) => `${x(turn, progress.length)},${y(each.from_ready)}`).join(' ')}
        />
        {#each progress as each, turn (turn)}
          <circle
            cx={x(turn, progress.length)}
            cy={y(each.from_ready)}
            r="4"
            class={{ costly: costly.some(({ index }) => index === each.index) }}
          />
        {/each}
      </svg>
    {/if}
    <p class="note">{t.limits}</p>
  {:catch error}
    <p class="error">{explain(error)}</p>
  {/await}
</Dialog>

<style>
  section {
    gap: 4px;
    padding-bottom: 10px;
    border-bottom: 1px solid var(--line);
  }

  b {
    color: var(--gold);
  }

  .rule {
    stroke: var(--line);
  }

  text {
    fill: var(--muted);
    font-size: 11px;
    text-anchor: end;
  }

  polyline {
    fill: none;
    stroke: var(--gold);
    stroke-width: 2;
  }

  circle {
    fill: var(--gold);
  }

  .costly {
    fill: #ff6f57;
    stroke: #fff;
  }
</style>
