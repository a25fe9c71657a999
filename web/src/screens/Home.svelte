<script lang="ts">
  import { account } from '../app/account.svelte';
  import { addressIn } from '../app/addresses';
  import { go } from '../app/router.svelte';
  import { takeSeat } from '../app/seat.svelte';
  import { Task, tell } from '../app/toast.svelte';
  import HomeCircles from '../circle/HomeCircles.svelte';
  import Named from '../looks/Named.svelte';
  import { common, spacedCode } from '../texts/common';
  import { pick, texts } from '../texts/define';
  import { GAMES } from '../texts/games';
  import Tiles from '../tiles/Tiles.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import BotChoice from '../ui/BotChoice.svelte';
  import Icon from '../ui/Icon.svelte';
  import LanguageSwitch from '../ui/LanguageSwitch.svelte';
  import NameField from '../ui/NameField.svelte';
  import OneField from '../ui/OneField.svelte';
  import Notices from './Notices.svelte';
  import QuickMatch from './QuickMatch.svelte';
  import RewardsEntry from './RewardsEntry.svelte';

  const t = texts({
    motto: ['和家人朋友，打家乡的麻将', 'Mahjong with your own people, by home rules'],
    back: ['回到你的牌桌', 'Back to your table'],
    create: ['开房间', 'Create a room'],
    code: ['房号或圈号', 'Room or circle code'],
    join: ['加入', 'Join'],
    sixDigits: ['房号是六位数字，圈号是十位。', 'A room code has six digits, and a circle’s has ten.'],
    practice: ['和电脑练一练', 'Practise against bots'],
    guest: ['牌友', 'Guest'],
    matches: ['我的战绩', 'My matches'],
    nearby: ['附近', 'Nearby'],
    tally: ['算分器', 'Tally'],
    recover: ['找回账号', 'I have an account'],
    free: ['永久免费。积分不能买卖，也不能兑换。', 'Free. Points can never be bought, traded or cashed.'],
  });

  const task = new Task();

  if (account.me !== undefined) account.refresh();

  function join(code: string) {
    const address = addressIn(code);
    if (address) go(address);
    else tell(t.sixDigits);
  }

  async function practise(rules: string) {
    await account.ensure(t.guest);
    const room = await takeSeat('/rooms', {
      rules,
      length: GAMES[rules].practiceLength,
      turn_seconds: null,
      hints: 'advice',
      practice: true,
    });
    if (room) go(`/r/${room.code}`);
  }
</script>

<main>
  <div class="top row">
    {#if account.me}
      <a class="me row" href="/me">
        <Avatar profile={account.profile} /><Named profile={account.profile} />
      </a>
    {:else if account.isNewcomer}
      <a class="button small" href="/me">{t.recover}</a>
    {:else}
      <span></span>
    {/if}
    <LanguageSwitch />
  </div>

  <header>
    <div aria-hidden="true"><Tiles tiles={['1s', '5p', '7z', '6z', '8m']} /></div>
    <h1><span lang="zh">牌友</span> <small>Paiyou</small></h1>
    <p>{t.motto}</p>
  </header>

  <div class="stack news"><Notices /><HomeCircles /><RewardsEntry /></div>

  <div class="stack play">
    {#if account.me?.room}
      <a class="button primary large" href="/r/{account.me.room}">{t.back} · {spacedCode(account.me.room)}</a>
    {/if}
    <div class="card stack">
      <NameField />
      <a class={['button large', { primary: !account.me?.room }]} href="/new">{t.create}</a>
      <OneField label={t.code} action={t.join} inputmode="numeric" onenter={join} />
    </div>
    <QuickMatch />
    <section class="card stack">
      <BotChoice name={t.practice} />
      <div class="row wrap">
        {#each Object.entries(GAMES) as [id, game] (id)}
          <button class="button grow" disabled={task.busy} onclick={() => task.run(() => practise(id))}>
            <Icon name="play" />
            {pick(game.name)}
          </button>
        {/each}
      </div>
    </section>
  </div>

  <footer class="stack">
    <nav class="row wrap">
      <a class="button small" href="/guide">{common.guide}</a>
      <a class="button small" href="/matches">{t.matches}</a>
      {#if isSecureContext}<a class="button small" href="/nearby">{t.nearby}</a>{/if}
      <a class="button small" href="/rules">{common.rules}</a>
      <a class="button small" href="/tally">{t.tally}</a>
      <a class="button small" href="/about">{common.about}</a>
    </nav>
    <p class="note">{t.free}</p>
  </footer>
</main>

<style>
  main {
    display: grid;
    grid-template: auto 1fr auto auto auto / minmax(0, 1fr);
    gap: 12px;
    max-width: 28rem;
    min-height: min(100vh, 52rem);
    min-height: min(100dvh, 52rem);
    margin: auto;
    padding: max(10px, env(safe-area-inset-top)) max(14px, env(safe-area-inset-right))
      max(14px, env(safe-area-inset-bottom)) max(14px, env(safe-area-inset-left));
  }

  .top {
    justify-content: space-between;
  }

  .me {
    min-width: 0;
    padding: 3px 14px 3px 3px;
    border-radius: 30px;
    background: var(--shade);
    color: inherit;
    text-decoration: none;
    --avatar: 34px;
  }

  header {
    display: grid;
    place-content: center;
    justify-items: center;
    text-align: center;
    --tile: clamp(30px, 6vh, 50px);
  }

  h1 {
    color: var(--gold);
    font: 400 clamp(2.2rem, 8vh, 3.8rem) / 1.3 var(--kai);
  }

  small {
    font-size: 0.4em;
  }

  .large {
    min-height: 54px;
    border-radius: 27px;
    font-size: 1.15em;
  }

  .news,
  footer {
    gap: 8px;
  }

  footer {
    text-align: center;
  }

  nav > a {
    flex: 1 0 28%;
  }

  @media (max-height: 700px) {
    header > div {
      display: none;
    }
  }

  @media (orientation: landscape) and (min-width: 560px) {
    main {
      grid-template: auto 1fr auto auto / repeat(2, minmax(0, 1fr));
      max-width: 54rem;
      min-height: min(100vh, 36rem);
      min-height: min(100dvh, 36rem);
    }

    .play {
      grid-area: 1 / 2 / 5;
      align-content: center;
    }
  }
</style>
