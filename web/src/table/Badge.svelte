<script lang="ts">
  import Title from '../looks/Title.svelte';
  import type { Profile, RoomView } from '../protocol/types';
  import { common, nameOf } from '../texts/common';
  import { pick } from '../texts/define';
  import Avatar from '../ui/Avatar.svelte';
  import Points from '../ui/Points.svelte';
  import { t } from './texts';

  interface Props {
    profile: Profile | null;
    total: number | undefined;
    presence?: RoomView['presence'][number];
    dealer: boolean;
    declared: boolean;
    onTurn: boolean;
  }

  let { profile, total, presence, dealer, declared, onTurn }: Props = $props();
</script>

<div class={['badge', { onTurn, titled: profile?.looks?.title }]} data-presence={presence}>
  <div class="face">
    <Avatar {profile} />
    {#if presence === 'online'}<i class="dot" role="img" aria-label={t.online}></i>{:else if presence}<i
        class="state"
      >
        {t[presence]}
      </i>{/if}
  </div>
  <div class="words">
    <div class="clip">{nameOf(profile)}</div>
    <div class="line">
      {#if total !== undefined}<Points points={total} />{/if}
      {#if dealer}<i class="dealer" role="img" aria-label={common.dealer}>{pick(['庄', 'D'])}</i>{/if}
      {#if declared}<i class="declared" role="img" aria-label={t.declared}>{pick(['听', 'R'])}</i>{/if}
    </div>
  </div>
  <div class="ribbon"><Title looks={profile?.looks} /></div>
  {#if onTurn}<span class="unseen">{t.onTurn}</span>{/if}
</div>

<style>
  .badge {
    position: relative;
    display: flex;
    gap: 0.35em;
    align-items: center;
    width: 100%;
    height: 100%;
    padding: 0 0.6em 0 0.3em;
    border-radius: 2em;
    background: var(--shade);
    line-height: 1.2;
    transition: box-shadow 0.15s;
    --avatar: 2.35em;
  }

  .onTurn {
    box-shadow:
      0 0 0 2px var(--gold),
      0 0 12px rgb(255 216 102 / 55%);
  }

  .face {
    position: relative;
  }

  [data-presence='away'] :global(.avatar) {
    filter: grayscale(1) brightness(0.7);
  }

  .words {
    flex: 1;
    min-width: 0;
    font-size: 0.95em;
    line-height: 1.15;
  }

  .titled .words {
    padding-top: 0.5em;
    line-height: 1.1;
  }

  /* Across the badge's top edge, where it takes no room from the name. */
  .ribbon {
    position: absolute;
    inset: -0.4em 0 auto 1.9em;
    display: flex;
    justify-content: center;
    --title: 0.72em;
  }

  .line {
    display: flex;
    gap: 0.15em;
    align-items: center;
  }

  i {
    min-width: 1.3em;
    padding: 0 0.15em;
    border-radius: 0.3em;
    color: #fff;
    font-size: 0.9em;
    font-style: normal;
    font-weight: 700;
    line-height: 1.3;
    text-align: center;
  }

  .dealer {
    background: #94660a;
  }

  .declared {
    background: #cf3a26;
  }

  .state {
    position: absolute;
    bottom: -0.3em;
    left: 50%;
    background: #222;
    font-size: 0.78em;
    white-space: nowrap;
    transform: translateX(-50%);
  }

  .dot {
    position: absolute;
    right: 0;
    bottom: 0;
    width: 0.7em;
    min-width: 0;
    height: 0.7em;
    border: 1.5px solid var(--panel);
    border-radius: 50%;
    background: #5fdc84;
  }
</style>
