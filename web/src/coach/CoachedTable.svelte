<!-- @component The table of a lesson or a puzzle: the hand and buttons of live play, and the coach's words. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import type { Profile, View } from '../protocol/types';
  import Actions from '../room/Actions.svelte';
  import Question from '../room/Question.svelte';
  import type { Turn } from '../room/turn.svelte';
  import { withKeys, type Held } from '../table/hand';
  import Heading from '../table/Heading.svelte';
  import Table from '../table/Table.svelte';
  import { common } from '../texts/common';
  import { sortTiles, spell } from '../tiles/order';
  import Icon from '../ui/Icon.svelte';
  import Speech from './Speech.svelte';

  interface Props extends Partial<
    Pick<ComponentProps<typeof Table>, 'totals' | 'calls' | 'bulletin' | 'covered' | 'children'>
  > {
    view: View;
    profiles: Profile[];
    turn: Turn;
    /** The id of the open prompt, if there is one. */
    prompt?: number;
    title: string;
    subtitle: string;
    words: string;
    /** Tiles of the hand to light, in notation. */
    lit?: string;
    /** The dock's buttons while no move is asked for. */
    buttons: Snippet;
    /** A tile that cannot be played now was tapped. */
    onstray?: () => void;
    onleave: () => void;
  }

  let {
    view,
    turn,
    prompt,
    title,
    subtitle,
    words,
    lit = '',
    buttons,
    onstray,
    onleave,
    calls = [],
    ...rest
  }: Props = $props();

  const isAsked = $derived(prompt !== undefined);

  function handle(tile: Held, how: 'tap' | 'flick') {
    if (isAsked && onstray && !turn.playable.includes(tile.face ?? '')) onstray();
    else turn[how](tile);
  }

  /** A keyboard's focus is lost with the button that it was on. */
  function refocus(node: HTMLElement) {
    if (!isAsked) return;
    const hand = node.closest('.table')?.querySelector<SVGElement>('.own');
    requestAnimationFrame(
      () => document.activeElement === document.body && hand?.focus({ preventScroll: true }),
    );
  }
</script>

<Table
  {view}
  {calls}
  near={view.seat ?? 0}
  tiles={view.tiles}
  handling={{
    prompt,
    playable: turn.playable,
    raised: turn.raised,
    received: withKeys(sortTiles(spell(lit))).map(({ key }) => key),
    dimmed: turn.asking?.input === 'hand' ? (face) => !turn.playable.includes(face) : undefined,
    ontap: (tile) => handle(tile, 'tap'),
    onflick: (tile) => handle(tile, 'flick'),
    oncancel: () => turn.cancel(),
  }}
  coached
  {...rest}
>
  {#snippet bar()}
    <button class="icon-button" aria-label={common.back} onclick={onleave}><Icon name="back" /></button>
    <Heading {title} {subtitle} />
    <span {@attach refocus}></span>
  {/snippet}

  {#snippet notes()}
    {#if turn.doubt}<Question doubt={turn.doubt} />{:else}<Speech {words} />{/if}
  {/snippet}

  {#snippet strip()}
    {#if isAsked}<Actions {turn} {view} />{:else}{@render buttons()}{/if}
  {/snippet}
</Table>
