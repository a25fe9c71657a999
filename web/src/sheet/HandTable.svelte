<!-- @component A match's points hand by hand, each with how the hand ended. -->
<script lang="ts">
  import type { Sheet } from '../protocol/types';
  import { nameOf } from '../texts/common';
  import { texts } from '../texts/define';
  import Icon from '../ui/Icon.svelte';
  import Points from '../ui/Points.svelte';
  import { gainsOf, t as figure } from './figures';
  import { handStory } from './words';

  let {
    sheet,
    replays,
    replaysAt = '/replay',
  }: { sheet: Sheet; replays: boolean; replaysAt?: string } = $props();

  const t = texts({
    replay: [(n: number) => `回放第 ${n} 局`, (n: number) => `Replay hand ${n}`],
    none: ['还没有打完的局。', 'No hand has been finished.'],
  });

  const gains = $derived(sheet.columns.map((_, column) => gainsOf(sheet, column)));
</script>

{#if sheet.lines.length}
  <div>
    <table style:min-width="{2.8 * (gains.length + 1)}em">
      <thead>
        <tr>
          <th class="note number">{figure.hand}</th>
          {#each sheet.columns as { player }, column (column)}<th>{nameOf(player)}</th>{/each}
        </tr>
      </thead>
      {#each sheet.lines.keys() as hand (hand)}
        <tbody>
          <tr>
            <th class="note" rowspan="2">
              {#if replays}
                <a href="{replaysAt}/{sheet.match}/{hand + 1}" aria-label={t.replay(hand + 1)}>
                  <Icon name="play" />{hand + 1}
                </a>
              {:else}{hand + 1}{/if}
            </th>
            {#each gains as { [hand]: points }, column (column)}
              <td>
                {#if points === null}<span class="note">–</span>{:else}<Points {points} />{/if}
              </td>
            {/each}
          </tr>
          <tr><td class="note story" colspan={gains.length}>{handStory(sheet, hand + 1)}</td></tr>
        </tbody>
      {/each}
      <tfoot>
        <tr>
          <th class="note">{figure.total}</th>
          {#each sheet.columns as { total }, column (column)}<td><Points points={total} /></td>{/each}
        </tr>
      </tfoot>
    </table>
  </div>
{:else}
  <p>{t.none}</p>
{/if}

<style>
  div {
    overflow-x: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    line-height: 1.25;
    text-align: center;
    overflow-wrap: anywhere;
  }

  th {
    padding: 4px 2px;
    font-size: 0.85em;
    font-weight: 400;
  }

  .number {
    width: 3.2em;
  }

  th a {
    display: flex;
    gap: 2px;
    align-items: center;
    height: 38px;
    text-decoration: none;
    white-space: nowrap;
  }

  tbody,
  tfoot {
    border-top: 1px solid var(--line);
  }

  td {
    padding-top: 6px;
  }

  .story {
    padding: 0 0 6px 0.5em;
    text-align: left;
  }
</style>
