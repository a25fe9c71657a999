<script lang="ts">
  import { fullLookName } from '../looks/names';
  import type { Look, Prize } from '../protocol/types';
  import { texts } from '../texts/define';
  import Icon from '../ui/Icon.svelte';
  import { client } from './client.svelte';
  import Field from './Field.svelte';

  let { name, prize = $bindable() }: { name: string; prize: Prize } = $props();

  const MAX_LOOKS = 4;

  const t = texts({
    cards: ['房卡', 'Cards'],
    looks: ['装扮', 'Looks'],
    add: ['添加…', 'Add…'],
    remove: ['去掉', 'Remove'],
  });

  const isInPrize = (look: Look) => prize.looks.some(({ kind, id }) => kind === look.kind && id === look.id);
  const offered = $derived(
    (client.session?.looks ?? [])
      .filter((look) => !isInPrize(look))
      .sort((a, b) => a.kind.localeCompare(b.kind)),
  );

  function add({ currentTarget }: { currentTarget: HTMLSelectElement }) {
    prize.looks.push(offered[currentTarget.selectedIndex - 1]);
    currentTarget.selectedIndex = 0;
  }
</script>

<fieldset>
  <legend>{name}</legend>
  <div class="row">
    {#if client.session?.cards_enabled}
      <Field name={t.cards}>
        <input type="number" required min="0" max="10000" bind:value={prize.cards} />
      </Field>
    {/if}
    <Field name={t.looks}>
      <select disabled={prize.looks.length >= MAX_LOOKS} onchange={add}>
        <option>{t.add}</option>
        {#each offered as look (look)}<option>{fullLookName(look)}</option>{/each}
      </select>
    </Field>
  </div>
  {#if prize.looks.length}
    <div class="row wrap chosen">
      {#each prize.looks as look, index (look)}
        <button type="button" class="button small" onclick={() => prize.looks.splice(index, 1)}>
          <span class="unseen">{t.remove}</span>
          {fullLookName(look)}<Icon name="close" />
        </button>
      {/each}
    </div>
  {/if}
</fieldset>

<style>
  fieldset {
    padding: 2px 10px 10px;
    border: 1px solid var(--line);
    border-radius: 12px;
  }

  legend {
    color: var(--gold);
    font-weight: 600;
  }

  .chosen {
    margin-top: 8px;
  }
</style>
