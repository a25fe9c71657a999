<!-- @component The buttons for the open prompt, and the choosers behind them. -->
<script lang="ts">
  import type { View } from '../protocol/types';
  import { callName } from '../table/texts';
  import { common } from '../texts/common';
  import { texts } from '../texts/define';
  import { spell } from '../tiles/order';
  import Tile from '../tiles/Tile.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { Turn } from './turn.svelte';
  import WordChoices from './WordChoices.svelte';

  let { turn, view }: { turn: Turn; view: View } = $props();

  const t = texts({
    confirm: ['确定', 'Confirm'],
    insist: ['就这样打', 'Play it'],
    rethink: ['再想想', 'Not yet'],
  });

  const { asking, buttons, choices, moves } = $derived(turn);
  /** The tile that the buttons are about. */
  const subject = $derived(
    moves.pass || moves.win
      ? (view.offer?.tile ?? view.drawn)
      : moves.kong?.length === 1
        ? moves.kong[0]
        : null,
  );
</script>

{#if turn.doubt}
  <div class="chooser">
    <button class="button" onclick={() => turn.insist()}>{t.insist}</button>
    <button class="button primary" onclick={() => turn.cancel()}>{t.rethink}</button>
  </div>
{:else if asking}
  <div
    class="chooser"
    role="group"
    aria-labelledby="question"
    style:--count={choices.flatMap(spell).length || 1}
  >
    {#if asking.input === 'hand'}
      <button class="button primary" disabled={!turn.picked} onclick={() => turn.choose(turn.picked ?? '')}>
        {asking.tiles > 1 ? callName(asking.id) : t.confirm}
      </button>
    {:else if !spell(choices[0] ?? '').length}
      <WordChoices verb={asking.id} {choices} {view} onchoose={(choice) => turn.choose(choice)} />
    {:else}
      {#each choices as choice (`${asking.id} ${choice}`)}
        <button class="option" onclick={() => turn.choose(choice)}>
          {#each spell(choice) as tile, place (place)}
            <Tile {tile} lit={tile === view.offer?.tile} />
          {/each}
        </button>
      {/each}
    {/if}
    {#if turn.pressed}
      <button class="icon-button" aria-label={common.cancel} onclick={() => turn.cancel()}>
        <Icon name="close" />
      </button>
    {/if}
  </div>
{:else if buttons.length}
  <div class="actions">
    {#if subject}<div class="subject"><Tile tile={subject} lit /></div>{/if}
    {#each buttons as { id, slot }, place (id)}
      <button
        class={['action', { long: callName(id).length > 1 }]}
        style:--skipped={slot - (buttons[place + 1]?.slot ?? -1) - 1}
        data-verb={id}
        onclick={() => turn.press(id)}
      >
        {callName(id)}
      </button>
    {/each}
  </div>
{/if}

<style>
  .actions,
  .chooser {
    display: flex;
    flex: none;
    align-items: center;
  }

  .actions {
    --size: min(var(--strip) - 2px, var(--dock) / 6.1);
    --gap: calc(var(--size) * 0.08);
  }

  .subject {
    margin-right: var(--gap);
    --tile: calc(var(--size) * 0.6);
  }

  .action {
    width: var(--size);
    height: var(--size);
    margin-right: calc(var(--gap) + var(--skipped) * (var(--size) + var(--gap)));
    border-radius: 50%;
    background: radial-gradient(circle at 50% 30%, #fff0b8, #e6a12a 85%);
    box-shadow:
      inset 0 0 0 2px rgb(255 244 200 / 75%),
      inset 0 -5px 6px rgb(120 60 0 / 40%),
      0 2px 5px rgb(0 0 0 / 50%);
    color: var(--on-gold);
    font: calc(var(--size) * 0.62 / var(--text-zoom)) / 1 var(--kai);
    white-space: nowrap;
    animation: offer 0.15s ease-out;
  }

  .action:active {
    filter: brightness(1.2);
  }

  .long {
    font-size: calc(var(--size) * 0.39 / var(--text-zoom));
  }

  .action:lang(en) {
    font-size: calc(max(12px, var(--size) * 0.24) / var(--text-zoom));
    font-weight: 700;
    letter-spacing: -0.04em;
  }

  [data-verb='win'] {
    background: radial-gradient(circle at 50% 30%, #f2664a, #ad1f0e 85%);
    box-shadow:
      inset 0 0 0 2px #ffd98a,
      0 0 12px 1px rgb(255 190 70 / 80%);
    color: #fff;
  }

  [data-verb='pass'] {
    background: var(--well);
    box-shadow:
      inset 0 0 0 1.5px var(--rim),
      0 2px 5px rgb(0 0 0 / 50%);
    color: var(--text);
  }

  .chooser {
    gap: calc(var(--unit) * 8);
    padding-right: 2px;
    --tile: min((var(--strip) - 6px) / 1.38, (var(--dock) - var(--unit) * 86) / var(--count));
  }

  .chooser > .button {
    font-size: 1.1em;
  }

  .option {
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 44px;
    min-height: 44px;
    padding: 2px;
    border-radius: calc(var(--unit) * 8);
    background: var(--gold-fill);
    box-shadow: 0 2px 5px rgb(0 0 0 / 50%);
  }

  .icon-button {
    background: var(--well);
  }

  @keyframes offer {
    from {
      opacity: 0;
    }
  }
</style>
