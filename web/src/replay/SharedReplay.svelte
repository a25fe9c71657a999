<!-- @component A replay that one of its players has shared: `/s/CODE`. -->
<script lang="ts">
  import { copy } from '../app/copy';
  import { back } from '../app/router.svelte';
  import Loading from '../ui/Loading.svelte';
  import { loadReplay } from './loading';
  import { t } from './texts';
  import Viewer from './Viewer.svelte';

  let { at }: { at: string[] } = $props();
</script>

<Loading title={t.replay} load={() => loadReplay(`/shared/${at[0]}`)}>
  {#snippet children(replay)}
    <Viewer {replay} onback={() => back('/')}>
      {#snippet children(hash)}
        <button class="button" onclick={() => copy(location.origin + location.pathname + hash)}>
          {t.copyLink}
        </button>
      {/snippet}
    </Viewer>
  {/snippet}
</Loading>
