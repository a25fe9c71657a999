<script lang="ts">
  import { addressIn } from '../app/addresses';
  import { go } from '../app/router.svelte';
  import { Task, tell } from '../app/toast.svelte';
  import { api, Refusal } from '../protocol/api';
  import type { ListedMatch, MatchPage, Replay } from '../protocol/types';
  import { common, nameOf } from '../texts/common';
  import { pick } from '../texts/define';
  import { gameName } from '../texts/games';
  import { when } from '../texts/times';
  import OneField from '../ui/OneField.svelte';
  import Page from '../ui/Page.svelte';
  import Points from '../ui/Points.svelte';
  import HandChoice from './HandChoice.svelte';
  import { loadReplay } from './loading';
  import { fileFault, t } from './texts';
  import Viewer from './Viewer.svelte';

  const [paging, opening] = [new Task(), new Task()];
  let matches = $state.raw<ListedMatch[]>();
  let before = $state<number | null>(null);
  let opened = $state.raw<{ file: Blob; replay: Replay }>();
  let fault = $state.raw<Refusal>();

  async function loadPage() {
    const page = await api<MatchPage>('GET', before ? `/matches?before=${before}` : '/matches').catch(
      (error) => {
        if (error.code !== 'no_account') throw error;
        return { matches: [], before: null };
      },
    );
    [matches, before] = [[...(matches ?? []), ...page.matches], page.before];
  }

  async function open(file: Blob, hand: number) {
    history.replaceState(history.state, '', location.pathname);
    try {
      [opened, fault] = [{ file, replay: await loadReplay(`/replays?hand=${hand}`, file) }, undefined];
    } catch (error) {
      if (!(error instanceof Refusal) || !['bad_record', 'too_large'].includes(error.code)) throw error;
      [opened, fault] = [undefined, error];
    }
  }

  function choose({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const file = currentTarget.files?.[0];
    currentTarget.value = '';
    if (file) opening.run(() => open(file, 1));
  }

  function openCode(typed: string) {
    const address = addressIn(typed);
    if (address) go(address);
    else tell(t.badCode);
  }

  paging.run(loadPage);
</script>

{#if opened}
  {const { file, replay } = $derived(opened)}
  {#key replay}
    <Viewer {replay} onback={() => (opened = undefined)}>
      <HandChoice {replay} onhand={(hand) => opening.run(() => open(file, hand))} />
    </Viewer>
  {/key}
{:else}
  <Page title={t.matches} wide>
    {#each matches ?? [] as { sheet, settings, started_at, finished, column } (sheet.match)}
      <a class="card row" href="/matches/{sheet.match}">
        <div class="grow">
          <h2>
            {gameName(settings.rules)} · {t.hands(sheet.lines.length)}{finished ? '' : ` · ${t.inPlay}`}
          </h2>
          <p class="clip">{sheet.columns.map(({ player }) => nameOf(player)).join(pick(['、', ', ']))}</p>
          <p class="note">{when(started_at)}{settings.challenge ? ` · ${common.challenge}` : ''}</p>
        </div>
        <span class="total"><Points points={sheet.columns[column].total} /></span>
      </a>
    {/each}
    {#if matches?.length === 0}<p class="card">{t.none}</p>{/if}
    {#if before}<button class="button" onclick={() => paging.run(loadPage)}>{t.more}</button>{/if}
    <div class="card stack">
      <OneField label={t.code} action={t.open} spellcheck="false" onenter={openCode} />
      <label class="button">{t.openFile}<input class="unseen" type="file" onchange={choose} /></label>
      {#if fault}<p class="error" role="alert">{fileFault(fault)}</p>{/if}
    </div>
  </Page>
{/if}

<style>
  .total {
    font-size: 1.5em;
  }

  label:focus-within {
    outline: 3px solid #fff;
  }
</style>
