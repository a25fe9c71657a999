<!-- @component The seats, and what is known of each two of them. -->
<script lang="ts">
  import { prefs } from '../app/prefs.svelte';
  import type { Pair, RoomView } from '../protocol/types';
  import { nameOf } from '../texts/common';
  import { texts } from '../texts/define';
  import { refusalText } from '../texts/refusals';
  import Avatar from '../ui/Avatar.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Switch from '../ui/Switch.svelte';
  import { cornerOf, labelBetween } from './diagram';
  import { canLocate } from './position';
  import { t, warningOf } from './texts';

  let { room, seat, onclose }: { room: RoomView; seat: number; onclose: () => void } = $props();

  const own = texts({
    share: ['共享我的位置', 'Share my location'],
    limits: [
      (metres: number) =>
        `“离得很近”是 ${metres} 米以内。“未知”不等于安全：位置可以伪造，手机网络也常让陌生人看起来在同一个网络。`,
      (metres: number) =>
        `“Near” is under ${metres} m. “Unknown” does not mean safe: a location can be faked, and carriers often give strangers one address.`,
    ],
    noLocation: ['未共享位置', 'no location'],
  });

  const count = $derived(room.seats.length);
  const corner = (other: number) => cornerOf((other + count - seat) % count, count);
  const labelAt = ([one, other]: Pair) => labelBetween(corner(one), corner(other), count);

  const distanceOf = ([, , nearness, km]: Pair) =>
    nearness === 'far' ? `${t.far}\n${t.within(km ?? 0)}` : t[nearness];
  const networkOf = ([, , , , network]: Pair) =>
    network === 'same' || network === 'subnet' ? t[network] : '';
  const toneOf = (pair: Pair) => (warningOf(pair) && !room.proximity.home_network ? 'warned' : pair[2]);
</script>

<Dialog title={t.title} {onclose}>
  {#if room.proximity.home_network}<p>{t.home}</p>{/if}
  <div class="picture">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {#each room.proximity.pairs as pair (pair)}
        <path class={toneOf(pair)} d="M{corner(pair[0])}L{corner(pair[1])}" />
      {/each}
    </svg>
    {#each room.seats as profile, other (other)}
      {#if profile}
        <div class="spot seat" style:left="{corner(other)[0]}%" style:top="{corner(other)[1]}%">
          <Avatar {profile} />
          <span class="clip">{nameOf(profile)}</span>
          {#if !profile.bot && !room.proximity.located.includes(other)}<small>{own.noLocation}</small>{/if}
        </div>
      {/if}
    {/each}
    {#each room.proximity.pairs as pair (pair)}
      <p class="spot pair {toneOf(pair)}" style:left="{labelAt(pair)[0]}%" style:top="{labelAt(pair)[1]}%">
        <span class="unseen">{nameOf(room.seats[pair[0]])}, {nameOf(room.seats[pair[1]])}:</span>
        <span class="lines">{[distanceOf(pair), networkOf(pair)].filter(Boolean).join('\n')}</span>
      </p>
    {/each}
  </div>
  {#if canLocate}
    <Switch name={own.share} help={t.reason} bind:on={prefs.shareLocation} />
  {:else}
    <p>{refusalText('needs_https')}</p>
  {/if}
  <p class="note">{own.limits(room.settings.near_metres)}</p>
</Dialog>

<style>
  .picture {
    position: relative;
    height: 19em;
    font-size: min(1em, 4.4vw);
  }

  svg {
    width: 100%;
    height: 100%;
  }

  path {
    stroke: currentcolor;
    stroke-width: 1.5;
    vector-effect: non-scaling-stroke;
  }

  path.unknown {
    stroke-dasharray: 4 5;
  }

  .spot {
    position: absolute;
    width: max-content;
    border-radius: 0.6em;
    background: var(--panel);
    line-height: 1.2;
    text-align: center;
    transform: translate(-50%, -50%);
  }

  .seat {
    display: grid;
    justify-items: center;
    font-size: 0.85em;
  }

  .seat .clip {
    max-width: 5em;
  }

  .pair {
    padding: 0.15em 0.4em;
    border: 1px solid;
    font-size: 0.8em;
  }

  .unknown,
  small {
    color: var(--muted);
  }

  .lines {
    white-space: pre;
  }

  .far {
    color: var(--good);
  }

  .warned {
    color: #ffb454;
    font-weight: 700;
  }
</style>
