<!-- @component `/learn/GAME` lists a game's lessons, and `/learn/GAME/LESSON` plays one. -->
<script lang="ts">
  import { recall, remember } from '../app/storage';
  import { loadLessons } from '../games';
  import { api, loadGames } from '../protocol/api';
  import type { PlayedLesson } from '../protocol/types';
  import { lastGame } from '../screens/choices';
  import { common } from '../texts/common';
  import Loading from '../ui/Loading.svelte';
  import Course from './Course.svelte';
  import LessonTable from './LessonTable.svelte';

  let { at }: { at: string[] } = $props();

  async function load() {
    const games = await loadGames();
    const game = games.find(({ id }) => id === (at[0] ?? recall('learning', ''))) ?? lastGame(games);
    remember('learning', game.id);
    const lessons = await loadLessons(game.id);
    const isLesson = Object.keys(lessons).includes(at[1]);
    const played = isLesson ? await api<PlayedLesson>('GET', `/games/${game.id}/lessons/${at[1]}`) : null;
    return { game, lessons, played };
  }
</script>

<Loading title={common.learn} {load}>
  {#snippet children({ game, lessons, played })}
    {#if played}
      <LessonTable {game} {lessons} id={at[1]} {played} />
    {:else}
      <Course game={game.id} {lessons} />
    {/if}
  {/snippet}
</Loading>
