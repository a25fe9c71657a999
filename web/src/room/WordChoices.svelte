<!-- @component A choice among a verb's words, such as suits. Each says how many of the hand's tiles it gives up. -->
<script lang="ts">
  import type { View } from '../protocol/types';
  import { texts } from '../texts/define';
  import { markName, uselessKinds } from '../texts/scores';

  interface Props {
    verb: string;
    /** In a sealed choice, the first is the server's suggestion. */
    choices: string[];
    view: View;
    onchoose: (choice: string) => void;
  }

  let { verb, choices, view, onchoose }: Props = $props();

  const t = texts({
    suggested: ['推荐', 'Suggested'],
    held: [(n: number) => `${n} 张`, (n: number) => `${n} held`],
  });
</script>

{#each [...choices].sort() as choice (choice)}
  {const mark = $derived(`${verb} ${choice}`)}
  {const kinds = $derived(uselessKinds([mark]))}
  {const isSuggested = $derived(view.choosing.length > 0 && choice === choices[0])}
  <button class={['option button', { primary: isSuggested }]} onclick={() => onchoose(choice)}>
    <b>{markName(mark) || choice}</b>
    <small>
      {[
        kinds.length && t.held(view.tiles.filter((tile) => kinds.includes(tile)).length),
        isSuggested && t.suggested,
      ]
        .filter(Boolean)
        .join(' · ')}
    </small>
  </button>
{/each}

<style>
  button.button {
    flex-direction: column;
    gap: 0;
    min-width: calc(var(--unit) * 84);
    padding: 0 0.5em;
    font-size: calc(var(--unit) * 19 / var(--text-zoom));
    line-height: 1.15;
    white-space: nowrap;
  }

  b:lang(en) {
    font-size: 0.85em;
  }

  small {
    font-size: max(12px, 0.66em);
    font-weight: 400;
  }
</style>
