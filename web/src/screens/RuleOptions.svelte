<!-- @component A game's presets and, folded away, its options, as the server declares them. `SeatsChoice` has the seats. -->
<script lang="ts">
  import { textsOf } from '../games';
  import type { Game, Settings } from '../protocol/types';
  import { pick, texts } from '../texts/define';
  import { optionPhrases, shownOptions, valueTexts } from '../texts/games';
  import Choice from '../ui/Choice.svelte';
  import { withPreset } from './choices';

  let { game, options = $bindable() }: { game: Game; options: Settings['options'] } = $props();

  const t = texts({
    more: ['更多规矩', 'More options'],
    preset: ['常用搭配', 'Preset'],
    house: ['自选规矩', 'house rule'],
  });

  const words = $derived(textsOf(game.id));
  const shown = $derived(shownOptions({ rules: game.id, options }));
  const presets = $derived(Object.keys(game.presets));
  const preset = $derived(
    presets.find((name) =>
      Object.entries(withPreset(game, options, name)).every(([id, value]) => options[id] === value),
    ),
  );
  const chosen = $derived(optionPhrases({ rules: game.id, options: { ...options, seats: 0 } }));
  const cautions = $derived(
    [...shown.values()].map(({ caution }) => caution?.(options)).filter((text) => !!text),
  );
</script>

{#if words && presets.length > 1}
  <Choice
    name={t.preset}
    values={presets}
    value={preset}
    label={(name) => pick(words.presets?.[name] ?? [name, name])}
    onchange={(name) => (options = withPreset(game, options, name))}
  />
{/if}
{#each cautions as caution (caution[1])}<p class="caution" role="status">{pick(caution)}</p>{/each}
<details>
  <summary>{t.more} <span class="note">{chosen.join(' · ')}</span></summary>
  <div class="stack">
    {#each game.options as { id, values, house } (id)}
      {const option = $derived(shown.get(id))}
      {#if option}
        <Choice
          name={pick(option.name)}
          tag={house ? t.house : undefined}
          {values}
          bind:value={options[id]}
          label={(value) => pick(valueTexts(option, value).label)}
          help={pick(valueTexts(option, options[id]).help)}
        />
      {/if}
    {/each}
  </div>
</details>

<style>
  .caution {
    color: var(--gold);
  }

  span {
    font-weight: 400;
  }
</style>
