<!-- @component One lesson, from its first words to the way on. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefs } from '../app/prefs.svelte';
  import { back, go } from '../app/router.svelte';
  import type { Lessons } from '../games/shape';
  import type { Game, PlayedLesson, Profile } from '../protocol/types';
  import { Commentary } from '../room/commentary.svelte';
  import { Turn } from '../room/turn.svelte';
  import { loadShipped } from '../sound/shipped';
  import { announce } from '../sound/speech';
  import { netOf } from '../table/bill';
  import Outcome from '../table/Outcome.svelte';
  import { nameOf } from '../texts/common';
  import { pick, texts } from '../texts/define';
  import CoachedTable from './CoachedTable.svelte';
  import Onward from './Onward.svelte';
  import { markFinished } from './progress';
  import { LessonRun } from './run.svelte';

  let props: { game: Game; lessons: Lessons; id: string; played: PlayedLesson } = $props();

  const t = texts({
    number: [
      (n: number, of: number) => `第 ${n} 课，共 ${of} 课`,
      (n: number, of: number) => `Lesson ${n} of ${of}`,
    ],
    me: ['我', 'Me'],
    goOn: ['继续', 'Go on'],
    right: ['对了！', 'Well done!'],
    again: ['没关系，再来。', 'No matter, try again. '],
    finished: ['这一课学会了！', 'You have finished this lesson!'],
    next: ['下一课', 'Next lesson'],
    last: ['学完了', 'Finish'],
  });

  const { game, lessons, id, played } = untrack(() => props);
  const ids = Object.keys(lessons);
  const next = ids[ids.indexOf(id) + 1];
  const run = new LessonRun(lessons[id].lines, played);
  const turn = new Turn(
    () => run,
    () => game.verbs,
  );
  const profiles: Profile[] = $derived(
    played.view.seats.map((_, seat) => ({
      name: t.me,
      avatar: seat,
      bot: seat === run.seat ? null : 'casual',
    })),
  );
  const commentary = new Commentary(
    () => run,
    () => profiles.map(nameOf),
  );

  const { hand: view, line, slips, isOver } = $derived(run);
  const words = $derived.by(() => {
    if (!line) return isOver ? t.finished : t.right;
    return slips ? t.again + pick(line.hint ?? line.words) : pick(line.words);
  });
  /** The tile to play is lit, unless the learner is still to find it. */
  const lit = $derived.by(() => {
    const isShown = turn.playable.length && (slips || !line?.hint);
    return line?.lit ?? (isShown ? line?.move?.split(' ')[1] : '');
  });

  /** A kong's payment would take the dock from the coach, who tells of it anyway. */
  const bulletin = $derived(commentary.bulletin?.kind === 'kong' ? null : commentary.bulletin);

  const leave = () => back(`/learn/${game.id}`);
  const goOn = () => (next ? go(`/learn/${game.id}/${next}`, { replace: true }) : leave());

  $effect(() => run.listen((event) => announce(event, run.hand, game.id)));
  $effect(() => {
    if (prefs.sound) loadShipped();
  });
  $effect(() => {
    if (isOver) markFinished(game.id, id);
  });
</script>

{#snippet onward()}<Onward label={next ? t.next : t.last} onclick={goOn} />{/snippet}

<CoachedTable
  {view}
  {profiles}
  {turn}
  {words}
  {lit}
  prompt={run.prompt?.[0]}
  title={pick(lessons[id].title)}
  subtitle={t.number(ids.indexOf(id) + 1, ids.length)}
  totals={profiles.map((_, seat) => netOf(view.payments, seat))}
  calls={commentary.calls}
  bulletin={view.shown.length ? { kind: 'show' } : bulletin}
  covered={isOver && !!view.result}
  onstray={() => (run.slips += 1)}
  onleave={leave}
>
  {#snippet buttons()}
    {#if line}
      {#key line}<Onward label={t.goOn} onclick={() => run.goOn()} />{/key}
    {:else if isOver && !view.result}
      {@render onward()}
    {/if}
  {/snippet}

  {#snippet children(layout)}
    {#if isOver && view.result}
      <Outcome {view} result={view.result} {profiles} {layout} own={run.seat} {onward}>
        {#snippet aside()}<p>{t.finished}</p>{/snippet}
      </Outcome>
    {/if}
  {/snippet}
</CoachedTable>

<div class="unseen" role="log" aria-live="polite">
  {#each commentary.lines as { number, text } (number)}<p>{text}</p>{/each}
</div>

<style>
  p {
    color: var(--good);
    font-weight: 700;
    line-height: 44px;
  }
</style>
