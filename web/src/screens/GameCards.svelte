<!-- @component A card for each game, with where it is from and one line about it. -->
<script lang="ts">
  import type { GameCard } from '../games/shape';
  import { common } from '../texts/common';
  import { pick } from '../texts/define';
  import { gameName, GAMES } from '../texts/games';

  let { game, onchange }: { game: string; onchange: (game: string) => void } = $props();

  const cards = import.meta.glob<GameCard>('../games/*/card.ts', { eager: true, import: 'default' });
  const group = $props.id();
</script>

<fieldset>
  <legend>{common.game}</legend>
  <div class="cards">
    {#each Object.keys(GAMES) as id (id)}
      {const { region, line } = $derived(cards[`../games/${id}/card.ts`])}
      <div class="place">
        <input
          type="radio"
          name={group}
          aria-label={gameName(id)}
          aria-describedby="{group}-{id}"
          checked={id === game}
          onchange={() => onchange(id)}
        />
        <div class="face" id="{group}-{id}">
          <p><b>{gameName(id)}</b><small>{pick(region)}</small></p>
          <p class="line">{pick(line)}</p>
        </div>
      </div>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: 4px;
    padding: 0;
    font-weight: 600;
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 9em), 1fr));
    gap: 6px;
  }

  .place {
    position: relative;
  }

  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }

  .face {
    height: 100%;
    padding: 7px 9px;
    border-radius: 11px;
    background: #1a4234;
    line-height: 1.3;
  }

  p:first-child {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.4em;
    align-items: baseline;
    justify-content: space-between;
  }

  small,
  .line {
    color: var(--muted);
    font-size: 0.82em;
  }

  input:checked + .face {
    --muted: var(--on-gold);
    background: var(--gold);
    color: var(--on-gold);
  }

  input:focus-visible + .face {
    outline: 3px solid #fff;
  }
</style>
