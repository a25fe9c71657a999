<!-- @component Who sits at a seat: face, name, points and marks. It fills its box, and `--avatar` sizes the face. -->
<script lang="ts">
  import Title from '../looks/Title.svelte';
  import type { Profile, RoomView } from '../protocol/types';
  import { common, nameOf } from '../texts/common';
  import { pick } from '../texts/define';
  import { markName } from '../texts/scores';
  import Avatar from '../ui/Avatar.svelte';
  import Points from '../ui/Points.svelte';
  import { t } from './texts';

  interface Props {
    profile: Profile | null;
    total?: number;
    presence?: RoomView['presence'][number];
    dealer: boolean;
    /** Each is an id, or an id and a value. */
    marks?: string[];
    onTurn?: boolean;
    /** With the words under the face, not beside it. */
    tall?: boolean;
  }

  let { profile, total, presence, dealer, marks = [], onTurn = false, tall = false }: Props = $props();

  function signOf(mark: string): string {
    const [id, value = ''] = mark.split(' ');
    return markName(mark) || ({ declared: pick(['听', 'R']), won: pick(['胡', 'W']) + value }[id] ?? '');
  }
</script>

<div class={['badge', { onTurn, tall, out: marks.includes('out') }]} data-presence={presence}>
  <div class="face">
    <Avatar {profile} />
    {#if dealer}<i class="dealer" role="img" aria-label={common.dealer}>{pick(['庄', 'D'])}</i>{/if}
    <div class="marks">
      {#each marks.filter(signOf) as mark (mark)}
        <i data-mark={mark} role="img" aria-label={mark === 'declared' ? t.declared : signOf(mark)}>
          {signOf(mark)}
        </i>
      {/each}
    </div>
    {#if presence === 'online'}
      <span class="unseen">{t.online}</span>
    {:else if presence}
      <span class="state">{t[presence]}</span>
    {/if}
  </div>
  <div class="words">
    <div class="ribbon"><Title looks={profile?.looks} /></div>
    <div class="clip">{nameOf(profile)}</div>
    {#if total !== undefined}<Points points={total} />{/if}
  </div>
  {#if onTurn}<span class="unseen">{t.onTurn}</span>{/if}
</div>

<style>
  .badge {
    --small: calc(max(12px, 0.86em) / var(--text-zoom, 1));
    --title: var(--small);
    position: relative;
    display: flex;
    gap: 0.5em;
    align-items: center;
    width: 100%;
    height: 100%;
    padding-left: 4px;
    line-height: 1.1;
  }

  .tall {
    flex-direction: column;
    gap: 1px;
    padding: 3px 0 0;
    text-align: center;
  }

  .face {
    position: relative;
    z-index: 1;
  }

  .face :global(.avatar) {
    box-shadow: 0 0 0 1.5px rgb(255 255 255 / 45%);
    transition: box-shadow 0.15s;
  }

  .onTurn .face :global(.avatar) {
    box-shadow:
      0 0 0 3px var(--gold),
      0 0 14px 5px rgb(255 200 60 / 75%);
  }

  [data-presence='away'] :global(.avatar),
  .out :global(.avatar) {
    filter: grayscale(1) brightness(0.7);
  }

  .words {
    position: relative;
    min-width: 0;
    max-width: 100%;
    font-size: var(--words, 0.93em);
    text-shadow: 0 1px 2px #000;
  }

  .words .clip {
    line-height: 1.2;
  }

  .ribbon {
    text-shadow: none;
  }

  .tall .ribbon {
    display: flow-root;
  }

  .tall .words {
    width: 100%;
  }

  /* Where the badge is short, it lies across the foot of the face. */
  .tall .ribbon :global(.title) {
    position: relative;
    z-index: 2;
    margin: min(-3px, var(--room) - var(--avatar) - 1.3em) auto 0;
    padding: 0 0.25em;
  }

  .state {
    position: absolute;
    bottom: -1px;
    left: 50%;
    padding: 1px 0.3em;
    border-radius: 0.3em;
    background: #222;
    font-size: var(--small);
    white-space: nowrap;
    transform: translateX(-50%);
  }

  .tall[data-presence]:not([data-presence='online']) .ribbon {
    display: none;
  }

  .dealer,
  .marks {
    position: absolute;
    top: -3px;
  }

  .dealer {
    left: -5px;
  }

  .marks {
    right: -7px;
    display: grid;
    justify-items: end;
  }

  i {
    min-width: 1.45em;
    padding: 0 0.1em;
    border-radius: 1em;
    background: #c9301c;
    box-shadow: 0 0 0 1px #ffe9b0;
    color: #fff;
    font-size: calc(max(13px, 0.95em) / var(--text-zoom, 1));
    font-style: normal;
    font-weight: 700;
    line-height: 1.45;
    text-align: center;
    white-space: nowrap;
  }

  /* A game's own mark stays all hand long, so it is quieter. */
  .marks i:not([data-mark='declared'], [data-mark^='won']) {
    background: #1f4f8f;
  }

  i.dealer {
    background: #8f5d00;
  }
</style>
