<!-- @component A game's presets and options, drawn from what the server declares. -->
<script lang="ts">
  import type { Game, Settings } from '../protocol/types';
  import { pick, texts } from '../texts/define';
  import { GAMES, presetName } from '../texts/games';
  import Choice from '../ui/Choice.svelte';

  let { game, options = $bindable() }: { game: Game; options: Settings['options'] } = $props();

  const t = texts({ preset: ['常用搭配', 'Preset'], house: ['自选规矩', 'house rule'] });

  const presets = $derived(Object.keys(game.presets));
  const preset = $derived(
    presets.find((name) => game.options.every(({ id }) => game.presets[name][id] === options[id])),
  );
</script>

{#if presets.length > 1}
  <Choice
    name={t.preset}
    values={presets}
    value={preset}
    label={presetName}
    onchange={(name) => (options = { ...game.presets[name] })}
  />
{/if}
{#each game.options as { id, values, house } (id)}
  {const words = $derived(GAMES[game.id].options[id])}
  <Choice
    name={pick(words.name)}
    tag={house ? t.house : undefined}
    {values}
    bind:value={options[id]}
    label={(value) => pick(words.values[String(value)].label)}
    help={pick(words.values[String(options[id])].help)}
  />
{/each}
