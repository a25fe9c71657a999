<!-- @component The table. It draws a view, live or from a replay, and knows no rules. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { account } from '../app/account.svelte';
  import { prefs } from '../app/prefs.svelte';
  import type { Profile, RoomView, View } from '../protocol/types';
  import { uselessKinds } from '../texts/scores';
  import { markWild } from '../tiles/wild';
  import Badge from './Badge.svelte';
  import { placed } from './box';
  import type { Bulletin } from './bulletin';
  import BulletinBoard from './BulletinBoard.svelte';
  import CallOut from './CallOut.svelte';
  import type { Call } from './calls';
  import Dial from './Dial.svelte';
  import KongPayout from './KongPayout.svelte';
  import { layOut, shrinkage, sideOf, type Layout } from './layout';
  import Ledger from './Ledger.svelte';
  import type { Handling } from './OwnTiles.svelte';
  import { planOf } from './plan';
  import Rim from './Rim.svelte';
  import Showcase from './Showcase.svelte';
  import { steady } from './steady.svelte';
  import './table.css';
  import Tabletop from './Tabletop.svelte';
  import { t } from './texts';
  import { turning, turnPage } from './turning.svelte';

  interface Props {
    view: View;
    profiles: (Profile | null)[];
    /** The seat drawn nearest, and the tiles that stand before it. */
    near: number;
    tiles: (string | null)[];
    handling?: Handling;
    totals?: number[];
    presence?: RoomView['presence'];
    deadline?: number | null;
    /** Every seat's concealed tiles, where they may be shown. */
    open?: string[][];
    calls: Call[];
    bulletin?: Bulletin | null;
    /** Something lies over the whole table, whose controls are then out of a keyboard's way too. */
    covered?: boolean;
    coached?: boolean;
    bar: Snippet;
    tools?: Snippet;
    /** The dock's two parts: words, and buttons. They are rows upright, and share one row sideways. */
    notes: Snippet;
    strip: Snippet;
    /** What takes the table's place for a while, or lies on the badges. */
    children?: Snippet<[Layout]>;
    drawer?: Snippet;
  }

  let {
    view,
    profiles,
    near,
    tiles,
    handling = {},
    totals,
    presence,
    deadline = null,
    open,
    calls,
    bulletin,
    covered = false,
    coached = false,
    ...parts
  }: Props = $props();

  let room = $state({ width: 0, height: 0 });
  let page = $state({ width: 0, height: 0 });
  /** The width of a character set at 100 px, which is more where the system enlarges text. */
  let character = $state(100);

  const shrunk = $derived(shrinkage(room.width, room.height));
  const textZoom = $derived(Math.max(1, character / 100));
  const layout = $derived(
    layOut({
      width: room.width / shrunk,
      height: room.height / shrunk,
      large: prefs.largeTiles,
      textZoom,
      coached,
    }),
  );
  const seats = $derived(view.seats.length);
  const sides = $derived(Array.from({ length: seats }, (_, seat) => sideOf(seat, near, seats)));
  const isOpen = $derived(!!open);
  const plan = $derived(planOf(layout, sides, isOpen));
  const winds = $derived(
    layout.badges.map((_, side) =>
      sides.includes(side) ? (sides.indexOf(side) + seats - view.dealer) % seats : undefined,
    ),
  );
  const lit = $derived(handling.raised?.length === 1 ? handling.raised[0].face : null);
  const useless = steady(() => uselessKinds(view.seats[near].marks));
  const dimmed = $derived(handling.dimmed ?? ((face: string) => useless().includes(face)));
  /** While all choose at once, it is nobody's turn. */
  const turn = $derived(view.choosing.length ? null : view.turn);
  const isAwaited = (seat: number) => seat === turn || view.choosing.includes(seat);

  markWild(steady(() => view.wild));
  $effect(turnPage);
</script>

{#snippet turnButton()}
  {#if turning.isPossible}
    <button class="icon-button word" onclick={turning.toggle}>
      {turning.isTurned ? t.turnUpright : t.turnSideways}
    </button>
  {/if}
{/snippet}

<main
  class={['at-table', { portrait: page.height > page.width }]}
  data-cloth={account.me?.looks.cloth ?? ''}
  bind:clientWidth={page.width}
  bind:clientHeight={page.height}
>
  <div class="stage" bind:clientWidth={room.width} bind:clientHeight={room.height}>
    <span class="probe" aria-hidden="true" bind:clientWidth={character}>国</span>
    {#if room.width && room.height}
      <div
        class={['table', { upright: layout.upright, covered }]}
        style:width="{layout.width}px"
        style:height="{layout.height}px"
        style:transform={shrunk < 1 ? `scale(${shrunk})` : undefined}
        style:font-size="{14 * layout.scale}px"
        style:--unit="{layout.scale}px"
        style:--text-zoom={textZoom}
      >
        <Rim {layout} cloth={plan.cloth} tile={plan.tile} />
        <div class={['footlight', { on: isAwaited(near) }]} style:top="{layout.hand.y + 1}px"></div>
        <header class="bar" style={placed(layout.bar)}>
          {@render parts.bar()}
          {#if !layout.tools}{@render parts.tools?.()}{/if}
          {@render turnButton()}
        </header>
        {#if layout.tools}<div class="tools" style={placed(layout.tools)}>{@render parts.tools?.()}</div>{/if}
        <Showcase {view} area={layout.showcase} {lit}>
          {#if view.payments.length && !view.result}<Ledger payments={view.payments} {profiles} />{/if}
        </Showcase>
        <Dial
          {plan}
          camera={layout.camera}
          {winds}
          lit={turn === null ? null : sides[turn]}
          {deadline}
          left={view.draws_left}
        />
        {#each view.seats as { marks }, seat (seat)}
          {const area = $derived(layout.badges[sides[seat]])}
          {const tall = $derived(sides[seat] % 2 === 1)}
          <!-- On the shortest screens, larger words would leave no room for the face. -->
          {const zoom = $derived(tall && area.height < 80 ? 1 : textZoom)}
          <div
            data-seat={seat}
            data-side={sides[seat]}
            style={placed(area)}
            style:--words="{(13 * layout.scale * zoom) / textZoom}px"
            style:--room="{area.height - (tall ? 4 + 30 * zoom * layout.scale : 7)}px"
            style:--avatar="min(var(--room), {42 * layout.scale}px)"
          >
            <Badge
              profile={profiles[seat]}
              total={totals?.[seat]}
              presence={presence?.[seat]}
              dealer={seat === view.dealer}
              onTurn={isAwaited(seat)}
              {marks}
              {tall}
            />
          </div>
        {/each}
        <Tabletop
          {view}
          viewpoint={{ layout, plan, near, open }}
          holding={{
            tiles,
            drawn: view.drawn,
            melds: view.seats[near].melds.length,
            wild: view.wild,
            useless: useless(),
          }}
          {profiles}
          {sides}
          {lit}
          handling={{ ...handling, dimmed }}
        />
        <div
          class="dock"
          style={placed(layout.dock)}
          style:--dock="{layout.dock.width}px"
          style:--indent="{layout.badges[0].width}px"
          style:--notes="{layout.notes}px"
          style:--strip="{layout.strip}px"
        >
          <div class="notes">
            {#if bulletin?.kind === 'kong'}
              <KongPayout payments={bulletin.payments} {profiles} />
            {:else}
              {@render parts.notes()}
            {/if}
          </div>
          <div class="strip">{@render parts.strip()}</div>
        </div>
        {#if bulletin && bulletin.kind !== 'kong' && !covered}
          {#key bulletin}<BulletinBoard {bulletin} {view} {profiles} {sides} area={layout.field} />{/key}
        {/if}
        {#each calls as call (call)}
          {#if call.seat !== null}<CallOut call={call.call} area={layout.badges[sides[call.seat]]} />{/if}
        {/each}
        {@render parts.children?.(layout)}
      </div>
    {/if}
  </div>
  {@render parts.drawer?.()}
</main>
