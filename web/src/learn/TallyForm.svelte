<!-- @component Asks what a hand of real tiles was and how it was won. The winner is seat 0. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Game, ToldMeld } from '../protocol/types';
  import { lastSettings } from '../screens/choices';
  import RuleOptions from '../screens/RuleOptions.svelte';
  import SeatsChoice from '../screens/SeatsChoice.svelte';
  import { byId, texts } from '../texts/define';
  import { markName, patternName } from '../texts/scores';
  import { tileName } from '../texts/tiles';
  import Tile from '../tiles/Tile.svelte';
  import Tiles from '../tiles/Tiles.svelte';
  import Choice from '../ui/Choice.svelte';
  import Switch from '../ui/Switch.svelte';
  import Bill, { sideName } from './Bill.svelte';
  import TilePad from './TilePad.svelte';
  import { meldTiles } from './told';

  let { game, children }: { game: Game; children: Snippet } = $props();

  const t = texts({
    options: ['规矩', 'Options'],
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
    how: ['怎么胡的', 'How it was won'],
    giver: ['谁给的牌', 'Whose tile'],
    giverDeclared: ['这个人已报听', 'That player had declared'],
    kongs: ['胡之前连杠几次', 'Kongs in a row before it'],
    lastKong: ['胡的牌是哪个杠补来的', 'Which kong gave the tile'],
    drawLot: [
      (name: string) => `先点一下这局的${name}是哪张。`,
      (name: string) => `First tap this hand’s tile for: ${name}.`,
    ],
    early: ['还没打过牌（天胡、地胡）', 'Before the winner’s first discard'],
    dealer: ['谁坐庄', 'Dealer'],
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
  const wayName = byId({
    drawn: ['自摸', 'Self-draw'],
    discard: ['点炮', 'Discard'],
    robbed: ['抢杠', 'Robbed kong'],
    kong: ['杠上开花', 'Kong’s tile'],
  });

  let options = $state(lastSettings(untrack(() => game)).options);
  /** Each is an object, so that the one that slides under a finger is not the one that it tapped. */
  let held = $state<{ tile: string }[]>([]);
  const tiles = $derived(held.map(({ tile }) => tile));
  let entered = $state<ToldMeld[]>([]);
  let lotTile = $state('');
  let next = $state({ kind: 'hand', seat: 0, giver: 1, giverDeclared: false });
  let won = $state({
    way: 'drawn',
    giver: 1,
    giverDeclared: false,
    kongs: 1,
    lastKong: '',
    early: false,
    dealer: 0,
  });

  const seats = $derived([...Array(Number(options.seats)).keys()]);
  const side = (seat: number) => sideName(seat, seats.length);
  /** A seat that was picked before there were fewer players gives way to the last. */
  const seated = (seat: number) => Math.min(seat, seats.length - 1);
  const melds = $derived(entered.filter(({ seat, giver }) => Math.max(seat, giver ?? 0) < seats.length));
  const ownKongs = $derived(melds.filter(({ seat, kind }) => seat === 0 && kind.endsWith('kong')));
  const lastKong = $derived(ownKongs.find(({ tile }) => tile === won.lastKong)?.tile);
  const lot = $derived(game.lots.find(({ option, value }) => options[option] === value));
  const lotIsDue = $derived(lot && !lot.values.includes(lotTile));
  const kinds = $derived([
    'hand',
    ...(game.chows ? ['chow'] : []),
    'pung',
    'claimed_kong',
    'added_kong',
    'concealed_kong',
  ]);

  const owner = $derived(next.kind.endsWith('kong') ? seated(next.seat) : 0);
  const feeder = $derived(seated(next.giver) === owner ? (owner + 1) % seats.length : seated(next.giver));
  const lacking = $derived(14 - tiles.length - 3 * melds.filter(({ seat }) => seat === 0).length);
  const feat = $derived(game.feats.includes(won.way) ? won.way : null);
  const onAnothers = $derived(won.way === 'discard' || won.way === 'robbed');

  const meldOf = (tile: string): ToldMeld => ({
    seat: owner,
    kind: next.kind as ToldMeld['kind'],
    tile,
    giver: next.kind === 'claimed_kong' ? feeder : null,
    giver_declared: next.kind === 'claimed_kong' && next.giverDeclared,
  });

  function allows(tile: string): boolean {
    if (lot && lotIsDue) return lot.values.includes(tile);
    if (next.kind === 'chow' && (tile[1] === 'z' || +tile[0] > 7)) return false;
    const added = next.kind === 'hand' ? [tile] : meldTiles(meldOf(tile));
    const all = [...tiles, ...melds.flatMap(meldTiles), ...added];
    const hasRoom = owner !== 0 || lacking >= Math.min(added.length, 3);
    return hasRoom && added.every((kind) => all.filter((each) => each === kind).length <= 4);
  }

  function add(tile: string) {
    if (lotIsDue) lotTile = tile;
    else if (next.kind === 'hand') held.push({ tile });
    else entered.push(meldOf(tile));
    next.kind = 'hand';
  }

  const told = $derived({
    rules: game.id,
    options: { ...options },
    tiles: [...tiles],
    melds: feat ? [] : [...melds],
    dealer: seated(won.dealer),
    giver: onAnothers ? seated(won.giver) : null,
    giver_declared: won.giverDeclared,
    robbed: won.way === 'robbed',
    kongs_before: won.way === 'kong' ? won.kongs : 0,
    last_kong: (won.way === 'kong' && lastKong) || null,
    lots: lot ? { [lot.id]: lotTile } : {},
    before_first_discard: won.early && !feat,
    feat,
  });
</script>

<div class="card stack">
  {@render children()}
  <SeatsChoice {game} bind:options />
  <details>
    <summary>{t.options}</summary>
    <div class="stack"><RuleOptions {game} bind:options /></div>
  </details>
  <Choice
    name={t.adding}
    values={kinds}
    bind:value={next.kind}
    label={kindName}
    help={next.kind === 'chow' ? t.chowHelp : undefined}
  />
  {#if next.kind.endsWith('kong')}<Choice
      name={t.owner}
      values={seats}
      value={owner}
      onchange={(seat) => (next.seat = seat)}
      label={side}
    />{/if}
  {#if next.kind === 'claimed_kong' && game.declares}
    <Choice
      name={t.feeder}
      values={seats.filter((seat) => seat !== owner)}
      value={feeder}
      onchange={(seat) => (next.giver = seat)}
      label={side}
    />
    <Switch name={t.feederDeclared} bind:on={next.giverDeclared} />
  {/if}
  {#if lot && lotIsDue}
    <p role="status"><strong>{t.drawLot(markName(lot.id))}</strong></p>
  {:else if lot}
    <button class="row lot" onclick={() => (lotTile = '')}>{markName(lot.id)} <Tile tile={lotTile} /></button>
  {/if}
  <TilePad {allows} ontile={add} />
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
  <div class="row">
    <p class="grow note">{t.guide}</p>
    <button class="button small" onclick={() => ([held, entered, lotTile] = [[], [], ''])}>{t.clear}</button>
  </div>
</div>

<div class="card stack">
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
  <Choice
    name={t.dealer}
    values={seats}
    value={seated(won.dealer)}
    onchange={(seat) => (won.dealer = seat)}
    label={side}
  />
  {#if !game.declares && !feat}<Switch name={t.early} bind:on={won.early} />{/if}
  <h2>{t.bill}</h2>
  {#if lot && lotIsDue}<p class="note">{t.drawLot(markName(lot.id))}</p>{:else if lacking && !feat}<p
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
