<!-- @component The tally's questions about how a hand was won. The winner is seat 0. -->
<script lang="ts">
  import type { TallyScope } from '../games/shape';
  import type { Game, ToldHand, ToldMeld } from '../protocol/types';
  import { byId, texts } from '../texts/define';
  import { patternName, verbQuestion } from '../texts/scores';
  import { tileName } from '../texts/tiles';
  import Choice from '../ui/Choice.svelte';
  import Switch from '../ui/Switch.svelte';
  import { sideName } from './Bill.svelte';

  interface Props {
    game: Game;
    scope: TallyScope;
    seats: number[];
    melds: ToldMeld[];
    onchange: (told: Partial<ToldHand>) => void;
  }

  let { game, scope, seats, melds, onchange }: Props = $props();

  const t = texts({
    how: ['怎么胡的', 'How it was won'],
    giver: ['谁给的牌', 'Whose tile'],
    giverDeclared: ['这个人已报听', 'That player had declared'],
    kongs: ['胡之前连杠几次', 'Kongs in a row before it'],
    lastKong: ['胡的牌是哪个杠补来的', 'Which kong gave the tile'],
    early: ['还没打过牌（天胡、地胡）', 'Before the winner’s first discard'],
    dealer: ['谁坐庄', 'Dealer'],
  });
  const wayName = byId({
    drawn: ['自摸', 'Self-draw'],
    discard: ['点炮', 'Discard'],
    robbed: ['抢杠', 'Robbed kong'],
    kong: ['杠上开花', 'Kong’s tile'],
  });

  /** Of a game's further questions, those that are no plain yes or no about the win. */
  const NO_SWITCH = ['out', 'shown', 'late'];

  let won = $state({
    way: 'drawn',
    giver: 1,
    giverDeclared: false,
    kongs: 1,
    lastKong: '',
    early: false,
    dealer: 0,
  });
  let answers = $state<Record<string, boolean | undefined>>({});
  let isOut = $state<Record<number, boolean | undefined>>({});

  const side = (seat: number) => sideName(seat, seats.length);
  /** A seat that was picked before there were fewer players gives way to the last. */
  const seated = (seat: number) => Math.min(seat, seats.length - 1);
  const ownKongs = $derived(melds.filter(({ seat, kind }) => seat === 0 && kind.endsWith('kong')));
  const lastKong = $derived(ownKongs.find(({ tile }) => tile === won.lastKong)?.tile);
  const feat = $derived(game.feats.includes(won.way) ? won.way : null);
  const onAnothers = $derived(won.way === 'discard' || won.way === 'robbed');
  const switches = $derived(
    game.asks.filter((ask) => !NO_SWITCH.includes(ask) && (onAnothers || ask !== 'after_givers_kong')),
  );
  /** It matters only where everyone pays. */
  const mayBeOut = $derived(scope.leaving && !onAnothers && seats.length > 2 ? seats.slice(1) : []);

  $effect(() =>
    onchange({
      dealer: seated(won.dealer),
      giver: onAnothers ? seated(won.giver) : null,
      giver_declared: won.giverDeclared,
      robbed: won.way === 'robbed',
      kongs_before: won.way === 'kong' ? won.kongs : 0,
      last_kong: (won.way === 'kong' && lastKong) || null,
      before_first_discard: won.early && !feat && !scope.noDealer,
      feat,
      out: mayBeOut.filter((seat) => isOut[seat]),
      ...Object.fromEntries(switches.map((ask) => [ask, !!answers[ask]])),
    }),
  );
</script>

<Choice
  name={t.how}
  values={['drawn', 'discard', 'robbed', 'kong', ...game.feats]}
  bind:value={won.way}
  label={(way) => (game.feats.includes(way) ? patternName(way) : wayName(way))}
/>
{#if onAnothers}
  <Choice
    name={t.giver}
    values={seats.slice(1)}
    value={seated(won.giver)}
    onchange={(seat) => (won.giver = seat)}
    label={side}
  />
  {#if game.declares}<Switch name={t.giverDeclared} bind:on={won.giverDeclared} />{/if}
{:else if won.way === 'kong'}
  <Choice name={t.kongs} values={[1, 2, 3]} bind:value={won.kongs} label={String} />
  {#if ownKongs.length > 1}
    <Choice
      name={t.lastKong}
      values={ownKongs.map(({ tile }) => tile)}
      value={lastKong}
      onchange={(tile) => (won.lastKong = tile)}
      label={tileName}
    />
  {/if}
{/if}
{#each switches as ask (ask)}<Switch
    name={verbQuestion(ask)}
    bind:on={() => !!answers[ask], (on) => (answers[ask] = on)}
  />{/each}
{#each mayBeOut as seat (seat)}<Switch
    name="{side(seat)} {verbQuestion('out')}"
    bind:on={() => !!isOut[seat], (on) => (isOut[seat] = on)}
  />{/each}
{#if !scope.noDealer}
  <Choice
    name={t.dealer}
    values={seats}
    value={seated(won.dealer)}
    onchange={(seat) => (won.dealer = seat)}
    label={side}
  />
  {#if !game.declares && !feat}<Switch name={t.early} bind:on={won.early} />{/if}
{/if}
