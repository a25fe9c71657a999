<script lang="ts" module>
  /** What differs where the form is for a circle's table. */
  export interface ForCircle {
    title: string;
    up: string;
    free: boolean;
    fields: Snippet;
    actions: Snippet<[Settings]>;
  }
</script>

<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { account } from '../app/account.svelte';
  import { prefs } from '../app/prefs.svelte';
  import { go } from '../app/router.svelte';
  import { takeSeat } from '../app/seat.svelte';
  import { Task } from '../app/toast.svelte';
  import Cost from '../cards/Cost.svelte';
  import OutOfCards from '../cards/OutOfCards.svelte';
  import { prices } from '../cards/price.svelte';
  import { t as cards } from '../cards/texts';
  import NearOptions from '../near/NearOptions.svelte';
  import { locate } from '../near/position';
  import { Refusal } from '../protocol/api';
  import type { Game, Settings } from '../protocol/types';
  import { byId, texts } from '../texts/define';
  import { clockName, hintsName, lengthName, lengthParts } from '../texts/games';
  import Choice from '../ui/Choice.svelte';
  import NameField from '../ui/NameField.svelte';
  import Page from '../ui/Page.svelte';
  import Switch from '../ui/Switch.svelte';
  import { lastGame, lastSettings, rememberSettings, seatCounts } from './choices';
  import GameCards from './GameCards.svelte';
  import RuleOptions from './RuleOptions.svelte';
  import SeatsChoice from './SeatsChoice.svelte';

  let { title, games, circle }: { title: string; games: Game[]; circle?: ForCircle } = $props();

  const t = texts({
    length: ['局数／时长', 'Length'],
    clock: ['出牌时间', 'Time for a move'],
    clockHelp: [
      '超时会替你打一张，能胡一定胡。',
      'When time runs out, a safe move is made for you. No win is dropped.',
    ],
    noClockHelp: ['想多久都行，没有人催。', 'Everyone may think as long as they like.'],
    hints: ['出牌提示', 'Hints'],
    watch: ['允许观战', 'Allow watching'],
    watchHelp: ['拿到链接的人可以旁观，看不到手牌。', 'Anyone with the link may watch, and sees no hands.'],
    membersWatch: ['圈里的人可以旁观，看不到手牌。', 'Members may watch, and see no hands.'],
    create: ['创建房间', 'Create the room'],
  });
  const lengthHelp = byId({
    hands: ['流局也算一局。', 'Drawn hands count too.'],
    rounds: ['庄轮回到第一个庄家，算一圈。', 'A round ends when the deal comes back to the first dealer.'],
    hours: ['到点后，打完手上这一局。', 'When time is up, the hand in play is finished.'],
  });

  const hintsHelp = byId({
    none: ['全凭自己看牌。', 'Everyone reads their own tiles.'],
    waits: [
      '标出打哪张能听，听什么、值多少。',
      'Shows which discards leave you ready, on what, and for how much.',
    ],
    advice: ['还能随时问该怎么打、为什么。', 'Anyone may also ask for the best move, and why.'],
  });

  const task = new Task();
  let settings = $state(lastSettings(lastGame(untrack(() => games))));
  let lacksCards = $state(false);
  const gameOf = (id: string) => games.find((each) => each.id === id) ?? games[0];
  const game = $derived(gameOf(settings.rules));

  function changeGame(id: string) {
    const { seats } = settings.options;
    settings = lastSettings(gameOf(id));
    if (seatCounts(game).includes(Number(seats))) settings.options.seats = seats;
  }

  prices.assume(untrack(() => games));

  async function create() {
    const price = prices.shown(settings);
    await account.ensure();
    if (settings.require_location || settings.listed) {
      await locate();
      prefs.shareLocation = true;
    }
    try {
      const room = await takeSeat(`/rooms?max_cards=${price}`, settings);
      if (!room) return;
      rememberSettings(settings);
      go(`/r/${room.code}`, { replace: true });
    } catch (error) {
      if (error instanceof Refusal && error.code === 'price_changed') await prices.refresh();
      lacksCards = error instanceof Refusal && error.code === 'no_cards';
      if (!lacksCards) throw error;
    }
  }
</script>

<Page {title} up={circle?.up} wide>
  <div class="card stack">
    <SeatsChoice {game} bind:options={settings.options} />
    <GameCards game={game.id} onchange={changeGame} />
    {#key game}<RuleOptions {game} bind:options={settings.options} />{/key}
  </div>
  <div class="card stack">
    <NameField />
    {@render circle?.fields()}
    <Choice
      name={t.length}
      values={game.lengths.map(({ id }) => id)}
      bind:value={settings.length}
      label={lengthName}
      help={lengthHelp(lengthParts(settings.length)[1])}
    />
    {#if !circle?.free && game.lengths.some((length) => length.cards)}<p class="note">
        {cards.comeBack}
        {cards.notForSale}
      </p>{/if}
    <Choice
      name={t.clock}
      values={[15, 30, 60, null] as const}
      bind:value={settings.turn_seconds}
      label={clockName}
      help={settings.turn_seconds ? t.clockHelp : t.noClockHelp}
    />
  </div>
  <div class="card stack">
    <Choice
      name={t.hints}
      values={['none', 'waits', 'advice'] as const}
      bind:value={settings.hints}
      label={hintsName}
      help={hintsHelp(settings.hints)}
    />
    <Switch name={t.watch} help={circle ? t.membersWatch : t.watchHelp} bind:on={settings.watchable} />
  </div>
  <div class="card stack">
    <NearOptions bind:settings mayList={!circle} />
  </div>
  {#snippet footer()}
    {#if circle}
      {@render circle.actions(settings)}
    {:else}
      <Cost {settings} />
      <button class="button primary grow" disabled={task.busy} onclick={() => task.run(create)}>
        {t.create}
      </button>
    {/if}
  {/snippet}
</Page>

{#if lacksCards}<OutOfCards onclose={() => (lacksCards = false)} />{/if}
