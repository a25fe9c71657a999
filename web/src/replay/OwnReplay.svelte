<!-- @component The replay of a hand that this player was in: `/replay/MATCH/NUMBER`. -->
<script lang="ts">
  import { copy } from '../app/copy';
  import { back, go } from '../app/router.svelte';
  import { Task } from '../app/toast.svelte';
  import { api } from '../protocol/api';
  import type { Shared } from '../protocol/types';
  import Loading from '../ui/Loading.svelte';
  import HandChoice from './HandChoice.svelte';
  import { loadReplay } from './loading';
  import { t } from './texts';
  import UnlessSecret from './UnlessSecret.svelte';
  import Viewer from './Viewer.svelte';

  let { at }: { at: string[] } = $props();

  const path = $derived(`/matches/${at[0]}/hands/${at[1]}`);
  const task = new Task();
  let shared = $state.raw<Shared>();
</script>

<Loading title={t.replay} load={() => loadReplay(path)}>
  {#snippet children(replay)}
    <Viewer {replay} onback={() => back(`/matches/${at[0]}`)}>
      {#snippet children(hash)}
        <HandChoice {replay} onhand={(number) => go(`/replay/${at[0]}/${number}`, { replace: true })} />
        {#if shared}
          <p class="note">{t.code} <output>{shared.code}</output><br />{shared.link}{hash}</p>
          <button class="button primary" onclick={() => copy(shared?.link + hash)}>{t.copyLink}</button>
        {:else}
          <UnlessSecret match={at[0]}>
            <button
              class="button"
              onclick={() => task.run(async () => (shared = await api('POST', `${path}/share`)))}
            >
              {t.share}
            </button>
            <p class="note">{t.shareHelp}</p>
          </UnlessSecret>
        {/if}
      {/snippet}
    </Viewer>
  {/snippet}
</Loading>
