<script lang="ts">
  import { openGame } from '../games';
  import { loadGames } from '../protocol/api';
  import { pick } from '../texts/define';
  import Loading from '../ui/Loading.svelte';
  import { lastGame } from './choices';
  import CreateForm, { type ForCircle } from './CreateForm.svelte';

  let { circle }: { circle?: ForCircle } = $props();

  const title = $derived(circle?.title ?? pick(['开房间', 'Create a room']));

  async function load() {
    const games = await loadGames();
    await openGame(lastGame(games).id);
    return games;
  }
</script>

<Loading {title} {load}>
  {#snippet children(games)}<CreateForm {title} {games} {circle} />{/snippet}
</Loading>
