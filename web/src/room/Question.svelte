<!-- @component What the chooser in the dock is asking, or why a move is being held back. -->
<script lang="ts">
  import { callName, wildName } from '../table/texts';
  import { byId, pick } from '../texts/define';
  import { patternName, verbQuestion } from '../texts/scores';
  import type { Doubt } from './turn.svelte';

  let { verb, doubt }: { verb?: string; doubt: Doubt | null } = $props();

  const commonQuestion = byId({
    take: ['选一张补牌', 'Take a kong tile'],
    chow: ['怎么吃？', 'Which run?'],
    kong: ['杠哪个？', 'Which kong?'],
    ready: ['选一张扣下', 'Pick a tile to lay face down'],
  });

  function warning({ wild, pattern }: Doubt): string {
    const name = patternName(pattern ?? '');
    return [
      wild && pick([`这张是${wildName()}，真要打掉？`, 'This is a wildcard. Throw it away?']),
      pattern && pick([`${name}只能自摸，不能接炮。`, `${name} wins only by self-draw.`]),
    ]
      .filter(Boolean)
      .join(' ');
  }
</script>

{#if doubt}
  <p class="slip" role="alert">{warning(doubt)}</p>
{:else if verb}
  <p class="slip" id="question" role="status">
    {verbQuestion(verb) || (commonQuestion(verb) === verb ? callName(verb) : commonQuestion(verb))}
  </p>
{/if}

<style>
  p.slip {
    margin-left: auto;
    font-size: 1.05em;
    font-weight: 700;
  }
</style>
