<script lang="ts">
  import type { ConsoleHealth } from '../protocol/types';
  import { pick, texts } from '../texts/define';
  import { client, ConsoleTask } from './client.svelte';

  const t = texts({
    title: ['服务器体检', 'Server health'],
    checking: ['正在检查…', 'Checking…'],
    unknown: ['没检查成', 'Not checked'],
    fine: ['没有问题', 'No problems'],
    problems: [(n: number) => `${n} 个问题`, (n: number) => `${n} ${n === 1 ? 'problem' : 'problems'}`],
    again: ['重新检查', 'Check again'],
    ok: ['正常', 'OK'],
    note: ['留意', 'Note'],
    problem: ['有问题', 'Problem'],
  });

  const URGENCY = ['problem', 'note', 'ok'];
  const task = new ConsoleTask();
  let health = $state.raw<ConsoleHealth>();
  const checks = $derived(
    [...(health?.checks ?? [])].sort((a, b) => URGENCY.indexOf(a.level) - URGENCY.indexOf(b.level)),
  );
  const problems = $derived(checks.filter((check) => check.level === 'problem').length);
  const verdict = $derived(problems ? t.problems(problems) : health ? t.fine : t.unknown);

  // It reads the whole database, so unlike the lists it is not repeated on a timer.
  function check() {
    task.run(async () => (health = await client.ask<ConsoleHealth>('GET', '/health')));
  }

  check();
</script>

<details class="card" open={problems > 0}>
  <summary>
    {t.title}
    <span class={{ problem: problems > 0 }}>{task.busy ? t.checking : verdict}</span>
  </summary>
  <dl>
    {#each checks as { id, level, title, text } (id)}
      <dt>{pick(title)} <span class={level}>{t[level]}</span></dt>
      <dd>{pick(text)}</dd>
    {/each}
  </dl>
  <button class="button small" disabled={task.busy} onclick={check}>{t.again}</button>
</details>

<style>
  details {
    padding-block: 0;
  }

  details[open] {
    padding-bottom: 14px;
  }

  summary {
    padding-block: 12px;
    cursor: pointer;
  }

  span {
    float: right;
    color: var(--gold);
    font-size: inherit;
  }

  span.ok {
    color: var(--good);
  }

  span.problem {
    padding-inline: 8px;
    border-radius: 8px;
    background: var(--red-fill);
    color: #fff;
  }

  dl {
    margin: 0;
  }

  dt {
    font-weight: 700;
  }

  dd {
    margin: 2px 0 14px;
    overflow-wrap: anywhere;
  }
</style>
