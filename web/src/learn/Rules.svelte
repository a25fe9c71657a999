<!-- @component A game's rules, with its worked scores under these options. -->
<script lang="ts">
  import type { Rulebook, Options } from '../games/shape';
  import { shownName } from '../table/texts';
  import { pick, texts } from '../texts/define';
  import { seatsName, shownOptions, valueTexts } from '../texts/games';
  import { spell } from '../tiles/order';
  import Tiles from '../tiles/Tiles.svelte';
  import Bill from './Bill.svelte';
  import { meldTiles } from './told';

  let { game, options, rulebook }: { game: string; options: Options; rulebook: Rulebook } = $props();

  const { chapters, examples } = $derived(rulebook(options));
  const dealer = $derived(options.seats ? Math.floor(+options.seats / 2) : 2);

  const t = texts({
    options: ['这一桌的规矩', 'At this table'],
    examples: ['算分举例', 'Worked scores'],
    examplesHelp: [
      '按上面的规矩算，胡牌的人不是庄家。',
      'By this table’s options, for a winner who is not the dealer.',
    ],
    ruling: ['约定', 'Ruling'],
    rulingHelp: [
      '标着“约定”的地方各地说法不一，这里统一按上面写的打。',
      'A “Ruling” settles something that the game’s published descriptions leave open.',
    ],
  });
</script>

{#snippet pictures(groups: string[][])}
  <div class="pictures">
    {#each groups as tiles, place (place)}<Tiles {tiles} />{/each}
  </div>
{/snippet}

<section class="stack">
  <h2>{t.options}</h2>
  {#if options.seats}<p><b>{seatsName(+options.seats)}</b></p>{/if}
  {#each shownOptions({ rules: game, options }) as [id, option] (id)}
    {const { label, help } = $derived(valueTexts(option, options[id]))}
    <p>
      <b>{pick(option.name)}{pick(['：', ': '])}{pick(label)}</b><br /><span class="note">{pick(help)}</span>
    </p>
  {/each}
</section>

{#each chapters as chapter (chapter.title[1])}
  <section class="stack">
    <h2>{pick(chapter.title)}</h2>
    {#each chapter.points as point (point)}
      <p class={{ note: point.ruling }}>
        {#if point.ruling}<small>{t.ruling}</small>{/if}{pick(point.text)}
      </p>
      {#if point.tiles}{@render pictures(point.tiles.split(' ').map(spell))}{/if}
    {/each}
  </section>
{/each}

<section class="stack">
  <h2>{t.examples}</h2>
  <p class="note">{t.examplesHelp}</p>
  {#each examples as example (example.title[1])}
    {const tiles = $derived(spell(example.tiles))}
    <h3>{pick(example.title)}</h3>
    {@render pictures([...(example.told.melds ?? []).map(meldTiles), tiles.slice(0, -1), tiles.slice(-1)])}
    {#if example.told.shown?.length}<div class="row">
        {shownName()}{@render pictures([example.told.shown])}
      </div>{/if}
    <Bill told={{ rules: game, options: { ...options }, dealer, tiles, ...example.told }} />
  {/each}
  <p class="note">{t.rulingHelp}</p>
</section>

<style>
  section {
    gap: 8px;
    margin-bottom: 8px;
  }

  h2 {
    color: var(--gold);
  }

  h3 {
    margin-top: 8px;
  }

  small {
    margin-right: 0.5em;
    padding: 0 0.4em;
    border: 1px solid currentcolor;
    border-radius: 0.4em;
  }

  .pictures {
    --tile: min(29px, (100vw - 56px) / 15.8);
    display: flex;
    gap: calc(var(--tile) * 0.25);
  }
</style>
