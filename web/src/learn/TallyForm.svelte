<!-- @component Asks what a hand of real tiles was and how it was won. The winner is seat 0. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { textsOf } from '../games';
  import type { Game, ToldHand, ToldMeld } from '../protocol/types';
  import { lastSettings } from '../screens/choices';
  import RuleOptions from '../screens/RuleOptions.svelte';
  import SeatsChoice from '../screens/SeatsChoice.svelte';
  import { shownName } from '../table/texts';
  import { byId, pick, texts } from '../texts/define';
  import { markName, verbQuestion } from '../texts/scores';
  import Tile from '../tiles/Tile.svelte';
  import Tiles from '../tiles/Tiles.svelte';
  import Choice from '../ui/Choice.svelte';
  import Switch from '../ui/Switch.svelte';
  import Bill, { sideName } from './Bill.svelte';
  import HowWon from './HowWon.svelte';
  import TilePad from './TilePad.svelte';
  import { meldTiles } from './told';

  let { game, children }: { game: Game; children: Snippet } = $props();

  const t = texts({
    adding: ['点牌加入', 'Tap tiles in as'],
    chowHelp: ['点三张里最小的一张。', 'Tap the run’s lowest tile.'],
    owner: ['谁的杠', 'Whose kong'],
    feeder: ['谁点的杠', 'Who fed it'],
    feederDeclared: ['点杠的人当时已报听', 'The feeder had declared'],
    guide: [
      '胡的那张最后点。点错了，再点一下就拿掉。',
      'Enter the winning tile last. Tap a wrong one to take it out.',
    ],
    more: [(n: number) => `还差 ${n} 张`, (n: number) => `${n} more to enter`],
    clear: ['清空', 'Clear'],
    drawLot: [
      (name: string) => `先点一下这局的${name}是哪张。`,
      (name: string) => `First tap this hand’s tile for: ${name}.`,
    ],
    bill: ['谁给多少', 'Who pays what'],
  });
  const kindName = byId({
    hand: ['手牌', 'In hand'],
    chow: ['吃', 'Chow'],
    pung: ['碰', 'Pung'],
    claimed_kong: ['点杠', 'Claimed kong'],
    added_kong: ['补杠', 'Added kong'],
    concealed_kong: ['暗杠', 'Concealed kong'],
  });

  let options = $state(lastSettings(untrack(() => game)).options);
  /** Each is an object, so that the one that slides under a finger is not the one that it tapped. */
  let held = $state<{ tile: string }[]>([]);
  const tiles = $derived(held.map(({ tile }) => tile));
  let entered = $state<ToldMeld[]>([]);
  let shown = $state<{ tile: string }[]>([]);
  let way = $state.raw<Partial<ToldHand>>({});
  let lotTile = $state('');
  let next = $state({ kind: 'hand', seat: 0, giver: 1, giverDeclared: false, late: false });

  const scope = $derived(textsOf(game.id)?.tally?.(options) ?? {});
  const seats = $derived([...Array(Number(options.seats)).keys()]);
  const side = (seat: number) => sideName(seat, seats.length);
  /** A seat that was picked before there were fewer players gives way to the last. */
  const seated = (seat: number) => Math.min(seat, seats.length - 1);
  const melds = $derived(entered.filter(({ seat, giver }) => Math.max(seat, giver ?? 0) < seats.length));
  const lot = $derived(game.lots.find(({ option, value }) => options[option] === value));
  const lotIsDue = $derived(lot && !lot.values.includes(lotTile));
  const kinds = $derived([
    'hand',
    ...(game.chows ? ['chow'] : []),
    'pung',
    'claimed_kong',
    'added_kong',
    'concealed_kong',
    ...game.asks.filter((ask) => ask === 'shown'),
  ]);
  const asksOwner = $derived(next.kind.endsWith('kong') && !scope.winAlone);
  const asksLate = $derived(next.kind === 'added_kong' && game.asks.includes('late'));

  const owner = $derived(asksOwner ? seated(next.seat) : 0);
  const feeder = $derived(seated(next.giver) === owner ? (owner + 1) % seats.length : seated(next.giver));
  const lacking = $derived(14 - tiles.length - 3 * melds.filter(({ seat }) => seat === 0).length);

  const meldOf = (tile: string): ToldMeld => ({
    seat: owner,
    kind: next.kind as ToldMeld['kind'],
    tile,
    giver: next.kind === 'claimed_kong' ? feeder : null,
    giver_declared: next.kind === 'claimed_kong' && next.giverDeclared,
    late: asksLate && next.late,
  });

  function allows(tile: string): boolean {
    if (lot && lotIsDue) return lot.values.includes(tile);
    if (next.kind === 'chow' && (tile[1] === 'z' || +tile[0] > 7)) return false;
    const added = next.kind === 'hand' || next.kind === 'shown' ? [tile] : meldTiles(meldOf(tile));
    const all = [...tiles, ...shown.map((each) => each.tile), ...melds.flatMap(meldTiles), ...added];
    const hasRoom = owner !== 0 || next.kind === 'shown' || lacking >= Math.min(added.length, 3);
    return hasRoom && added.every((kind) => all.filter((each) => each === kind).length <= 4);
  }

  function add(tile: string) {
    if (lotIsDue) lotTile = tile;
    else if (next.kind === 'hand') held.push({ tile });
    else if (next.kind === 'shown') shown.push({ tile });
    else entered.push(meldOf(tile));
    if (next.kind !== 'shown') next.kind = 'hand';
  }

  const told = $derived({
    rules: game.id,
    options: { ...options },
    tiles: [...tiles],
    melds: way.feat ? [] : [...melds],
    lots: lot ? { [lot.id]: lotTile } : {},
    shown: shown.map(({ tile }) => tile),
    ...way,
  });
</script>

<div class="card stack">
  {@render children()}
  <SeatsChoice {game} bind:options />
  <RuleOptions {game} bind:options />
  <Choice
    name={t.adding}
    values={kinds}
    bind:value={next.kind}
    label={(kind) => (kind === 'shown' ? shownName() : kindName(kind))}
    help={next.kind === 'chow' ? t.chowHelp : undefined}
  />
  {#if asksOwner}<Choice
      name={t.owner}
      values={seats}
      value={owner}
      onchange={(seat) => (next.seat = seat)}
      label={side}
    />{/if}
  {#if next.kind === 'claimed_kong' && (game.declares || scope.feeder)}
    <Choice
      name={t.feeder}
      values={seats.filter((seat) => seat !== owner)}
      value={feeder}
      onchange={(seat) => (next.giver = seat)}
      label={side}
    />
    {#if game.declares}<Switch name={t.feederDeclared} bind:on={next.giverDeclared} />{/if}
  {/if}
  {#if asksLate}<Switch name={verbQuestion('late')} bind:on={next.late} />{/if}
  {#if lot && lotIsDue}
    <p role="status"><strong>{t.drawLot(markName(lot.id))}</strong></p>
  {:else if lot}
    <button class="row lot" onclick={() => (lotTile = '')}>{markName(lot.id)} <Tile tile={lotTile} /></button>
  {/if}
  <TilePad kinds={scope.kinds} {allows} ontile={add} />
  <div class="entered">
    {#each melds as meld (meld)}
      <button class="meld" onclick={() => entered.splice(entered.indexOf(meld), 1)}>
        <Tiles tiles={meldTiles(meld)} />
        <span class="note">{meld.seat ? side(meld.seat) : ''} {kindName(meld.kind)}</span>
      </button>
    {/each}
    {#each held as each, place (each)}
      <button onclick={() => held.splice(place, 1)}>
        <Tile tile={each.tile} lit={!lacking && place === tiles.length - 1} />
      </button>
    {/each}
  </div>
  {#if shown.length}
    <div class="entered">
      <span class="meld">{shownName()}</span>
      {#each shown as each, place (each)}<button onclick={() => shown.splice(place, 1)}>
          <Tile tile={each.tile} />
        </button>{/each}
    </div>{/if}
  <div class="row">
    <p class="grow note">{t.guide}</p>
    <button class="button small" onclick={() => ([held, entered, shown, lotTile] = [[], [], [], ''])}>
      {t.clear}
    </button>
  </div>
</div>

<div class="card stack">
  <HowWon {game} {scope} {seats} {melds} onchange={(told) => (way = told)} />
  <h2>{t.bill}</h2>
  {#if scope.winAlone}<p class="note">{pick(scope.winAlone)}</p>{/if}
  {#if lot && lotIsDue}<p class="note">{t.drawLot(markName(lot.id))}</p>{:else if lacking && !way.feat}<p
      class="note"
    >
      {t.more(lacking)}
    </p>{:else}<Bill {told} />{/if}
</div>

<style>
  .entered {
    --tile: 34px;
    display: flex;
    flex-wrap: wrap;
    gap: 4px 0;
    align-items: start;
    min-height: 63px;
    padding: 8px;
    border-radius: 12px;
    background: #1a4234;
  }

  .lot {
    --tile: 34px;
    font-weight: 600;
  }

  .meld {
    margin-right: 8px;
  }
</style>
