<script lang="ts">
  import { loadGames } from '../protocol/api';
  import { pick } from '../texts/define';
  import Loading from '../ui/Loading.svelte';
  import CreateForm from './CreateForm.svelte';

  const title = $derived(pick(['开房间', 'Create a room']));
</script>

<Loading {title} load={loadGames}>
  {#snippet children(games)}<CreateForm {title} {games} />{/snippet}
</Loading>
