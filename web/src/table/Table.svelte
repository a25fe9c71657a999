<!-- @component The table. It draws a view, live or from a replay, and knows no rules. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { account } from '../app/account.svelte';
  import { prefs } from '../app/prefs.svelte';
  import type { MeldView, Profile, RoomView, View } from '../protocol/types';
  import { nameOf } from '../texts/common';
  import Tiles from '../tiles/Tiles.svelte';
  import Badge from './Badge.svelte';
  import Dial from './Dial.svelte';
  import Laid from './Laid.svelte';
  import { layOut, ownMeldsBox, placed, type Box, type Layout } from './layout';
  import Rack from './Rack.svelte';
  import River from './River.svelte';
  import { t } from './texts';

  interface Props {
    view: View;
    profiles: (Profile | null)[];
    /** The seat drawn nearest. */
    near: number;
    totals?: number[];
    presence: RoomView['presence'] | null;
    deadline?: number | null;
    /** The kind whose copies are lit. */
    lit?: string | null;
    /** The other seats' concealed tiles, where they may be shown. */
    open?: string[][];
    /** Where the near seat's next discard starts from. */
    thrownFrom?: Box;
    bar: Snippet;
    tools?: Snippet;
    strip: Snippet;
    below?: Snippet;
    /** The near seat's tiles, and whatever floats over the table. */
    children: Snippet<[Layout]>;
  }

  let {
    view,
    profiles,
    near,
    totals,
    presence,
    deadline = null,
    lit = null,
    open,
    thrownFrom,
    bar,
    tools,
    strip,
    below,
    children,
  }: Props = $props();

  let [width, height] = $state([0, 0]);
  const layout = $derived(layOut(width, height, prefs.largeTiles));
  const sideOf = (seat: number) => (seat + 4 - near) % 4;
  const placeOf = (seat: number) => layout.places[sideOf(seat)];
</script>

<main data-cloth={account.me?.looks.cloth ?? ''}>
  <div
    class={['table', { upright: layout.upright }]}
    style:font-size="{14 * layout.scale}px"
    bind:clientWidth={width}
    bind:clientHeight={height}
  >
    {#if width}
      <header class="bar" style={placed(layout.bar)}>{@render bar()}</header>
      <div class="tools" style={placed(layout.tools)}>{@render tools?.()}</div>
      {#if view.face_up.length}
        <div
          class="face-up"
          role="group"
          aria-label={t.faceUp}
          style={placed(layout.faceUp)}
          style:--tile="{(layout.upright ? 24 : 29) * layout.scale}px"
        >
          <span aria-hidden="true">{t.faceUp}</span><Tiles tiles={view.face_up} {lit} />
        </div>
      {/if}
      <div style={placed(layout.dial)}>
        <Dial
          left={view.draws_left}
          {deadline}
          side={view.turn === null ? null : sideOf(view.turn)}
          wind={view.turn === null ? null : (view.turn + 4 - view.dealer) % 4}
        />
      </div>
      {#each view.seats as each, seat (seat)}
        {const place = $derived(placeOf(seat))}
        {const name = $derived(nameOf(profiles[seat]))}
        {const hasLaid = $derived(each.melds.length > 0 || !!open)}
        <div data-side={sideOf(seat)} data-seat={seat} data-back={profiles[seat]?.looks?.back}>
          <div style={placed(place.badge)}>
            <Badge
              profile={profiles[seat]}
              total={totals?.[seat]}
              presence={presence?.[seat]}
              dealer={seat === view.dealer}
              declared={each.declared_at !== null}
              onTurn={seat === view.turn}
            />
          </div>
          {#if place.rack && !open}<Rack
              held={each.held}
              area={place.rack}
              widest={layout.tile}
              toEnd={sideOf(seat) === 1 || (sideOf(seat) === 2 && !layout.upright)}
            />{/if}
          <River
            seat={each}
            label={t.discardsOf(name)}
            area={(!hasLaid && place.bareRiver) || place.river}
            widest={layout.tile}
            origin={seat === near ? (thrownFrom ?? layout.hand) : place.badge}
            hasLast={seat === view.last_discarder}
            {lit}
          />
          <Laid
            melds={each.melds}
            open={seat === near ? [] : open?.[seat]}
            offered={view.offer?.kong && view.offer.seat === seat ? view.offer.tile : undefined}
            label={t.meldsOf(name)}
            area={seat === near ? ownMeldsBox(layout, each.melds.length) : place.melds}
            widest={seat === near ? layout.hand.tile * 0.82 : layout.tile}
            origin={({ giver }: MeldView) => (giver === null ? place.badge : placeOf(giver).river)}
            align={seat === near ? 'low' : sideOf(seat) === 1 && !open ? 'end' : 'start'}
            {lit}
          />
        </div>
      {/each}
      <div data-back={profiles[near]?.looks?.back}>{@render children(layout)}</div>
      <div class="strip" style={placed(layout.strip)}>{@render strip()}</div>
    {/if}
  </div>
  {@render below?.()}
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    display: flex;
    flex-direction: column;
    padding: var(--safe);
    overflow: hidden;
    -webkit-user-select: none;
    user-select: none;
    touch-action: manipulation;
  }

  .table {
    position: relative;
    flex: 1;
  }

  .bar,
  .tools,
  .face-up {
    display: flex;
    align-items: center;
  }

  .upright .bar,
  .upright .tools {
    background: rgb(0 0 0 / 28%);
  }

  .tools {
    justify-content: flex-end;
  }

  .bar > :global(.icon-button),
  .tools > :global(.icon-button) {
    width: 3em;
    height: 3em;
  }

  .face-up {
    gap: 0.2em;
    justify-content: space-evenly;
    border-radius: 0.7em;
    background: var(--shade);
  }

  .face-up span {
    width: min-content;
    font-size: 0.9em;
    line-height: 1.1;
  }

  .upright .face-up span:lang(en) {
    width: auto;
    font-size: 0.72em;
    text-align: center;
    writing-mode: vertical-rl;
  }

  .strip {
    z-index: 4;
    display: flex;
    gap: 0.5em;
    align-items: flex-end;
    justify-content: flex-end;
    pointer-events: none;
  }

  .strip :global(button) {
    pointer-events: auto;
  }
</style>
