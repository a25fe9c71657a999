<!-- @component One costly decision: the player chooses again, and is then told why. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { moveText } from '../hints/moves';
  import type { MatchPuzzle, Prompt, Verb } from '../protocol/types';
  import { Turn } from '../room/turn.svelte';
  import { verbOf } from '../room/verbs';
  import { pick, texts } from '../texts/define';
  import { verbQuestion } from '../texts/scores';
  import CoachedTable from './CoachedTable.svelte';
  import Onward from './Onward.svelte';

  interface Props {
    found: MatchPuzzle;
    verbs: Verb[];
    title: string;
    /** The label of the button that ends it. */
    onward: string;
    ondone: () => void;
    onleave: () => void;
  }

  let { found, verbs, title, onward, ondone, onleave }: Props = $props();

  const t = texts({
    hand: [(n: number) => `第 ${n} 局`, (n: number) => `Hand ${n}`],
    question: [
      '这一手，当时有更好的打法。再来一次，你怎么打？',
      'There was a better move here. What would you do now?',
    ],
    how: ['点两下出牌。', ' Tap a tile twice to discard it.'],
    best: [(move: string) => `对了！“${move}”最好。`, (move: string) => `Yes! “${move}” is best.`],
    asGood: [
      (move: string) => `不错！这样和“${move}”差不多一样好。`,
      (move: string) => `Good! That is about as good as “${move}”.`,
    ],
    same: [
      (move: string) => `当时你也是这么打的。其实“${move}”更好。`,
      (move: string) => `That is what you played then. “${move}” is better.`,
    ],
    other: [
      (move: string) => `还有更好的：“${move}”。`,
      (move: string) => `There is a better one: “${move}”.`,
    ],
    played: [
      (move: string, cost: number) => `当时的“${move}”约亏 ${cost} 分。`,
      (move: string, cost: number) => `Your “${move}” cost about ${cost}. `,
    ],
    why: ['为什么', 'Why?'],
    goOn: ['继续', 'Go on'],
  });

  const { view, moves, decision } = untrack(() => found.puzzle);
  let chosen = $state<string>();
  let page = $state(0);

  const prompt: Prompt | null = $derived(chosen ? null : [1, moves]);
  const turn = new Turn(
    () => ({ prompt, hand: view, play: (move) => (chosen = move) }),
    () => verbs,
  );

  function verdict(move: string) {
    if (move === decision.better) return t.best;
    if (move === decision.played) return t.same;
    return decision.as_good.includes(move) ? t.asGood : t.other;
  }

  /** The tiles of the hand that a move plays. */
  function tilesOf(move: string): string {
    const [verb, tiles] = move.split(' ');
    return verbOf(verbs, verb).input === 'hand' ? tiles : '';
  }

  const pages = $derived.by(() => {
    if (!chosen) return [{ words: question(), lit: '' }];
    const { better, played, cost, reason, played_reason } = decision;
    return [
      { words: verdict(chosen)(moveText(better)), lit: tilesOf(better) },
      { words: moveText(better) + pick(['：', ': ']) + reason, lit: tilesOf(better) },
      { words: t.played(moveText(played), cost) + played_reason, lit: tilesOf(played) },
    ];
  });

  function question(): string {
    const asked = turn.asking && verbQuestion(turn.asking.id);
    return asked || t.question + (turn.verb?.id === 'discard' && !turn.buttons.length ? t.how : '');
  }
</script>

<CoachedTable
  {view}
  profiles={found.players}
  {turn}
  prompt={prompt?.[0]}
  {title}
  subtitle={t.hand(found.hand)}
  {...pages[page]}
  {onleave}
>
  {#snippet buttons()}
    {#key page}
      {#if page < pages.length - 1}
        <Onward label={page ? t.goOn : t.why} onclick={() => (page += 1)} />
      {:else}
        <Onward label={onward} onclick={ondone} />
      {/if}
    {/key}
  {/snippet}
</CoachedTable>
