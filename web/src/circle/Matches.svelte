<!-- @component Every match that the totals count. -->
<script lang="ts">
  import type { CircleMatches } from '../protocol/types';
  import Paged from '../rewards/Paged.svelte';
  import { nameOf } from '../texts/common';
  import { pick } from '../texts/define';
  import { gameName } from '../texts/games';
  import { when } from '../texts/times';
  import Icon from '../ui/Icon.svelte';
  import Points from '../ui/Points.svelte';
  import { t } from './texts';

  let { id, query }: { id: string; query: string } = $props();

  const path = $derived(`/circles/${id}/matches?${query}`);
</script>

<div class="stack">
  <Paged {path} next={({ after }: CircleMatches) => after && `${path}&after=${after}`}>
    {#snippet children(pages)}
      {#each pages.flatMap(({ matches }) => matches) as { sheet, settings, finished } (sheet.match)}
        <a class="card match" href="/circle/{id}/{sheet.match}">
          <div class="row">
            <b class="grow">
              {gameName(settings.rules)} · {t.hands(sheet.lines.length)}{finished
                ? ''
                : pick([' · 还在打', ' · In play'])}
            </b>
            <span class="note">{when(sheet.started_at)}</span>
            <Icon name="forward" />
          </div>
          <ul>
            {#each sheet.columns as { player, total }, place (place)}
              <li><span class="clip">{nameOf(player)}</span><Points points={total} /></li>
            {/each}
          </ul>
        </a>
      {/each}
    {/snippet}
  </Paged>
</div>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0 20px;
    margin-top: 4px;
    padding: 0;
  }

  li {
    display: flex;
    gap: 6px;
    justify-content: space-between;
  }
</style>
