<script lang="ts">
  import { back, go } from '../app/router.svelte';
  import HandChoice from '../replay/HandChoice.svelte';
  import { loadReplay } from '../replay/loading';
  import { t } from '../replay/texts';
  import Viewer from '../replay/Viewer.svelte';
  import Loading from '../ui/Loading.svelte';

  let { id, match, hand }: { id: string; match: string; hand: string } = $props();

  const sheet = $derived(`/circle/${id}/${match}`);
</script>

<Loading title={t.replay} load={() => loadReplay(`/circles/${id}/matches/${match}/hands/${hand}`)}>
  {#snippet children(replay)}
    <Viewer {replay} onback={() => back(sheet)}>
      <HandChoice {replay} onhand={(number) => go(`${sheet}/${number}`, { replace: true })} />
    </Viewer>
  {/snippet}
</Loading>
