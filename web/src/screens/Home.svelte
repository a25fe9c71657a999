<script lang="ts">
  import { account } from '../app/account.svelte';
  import HomeCircles from '../circle/HomeCircles.svelte';
  import Door from '../home/Door.svelte';
  import JoinDialog from '../home/JoinDialog.svelte';
  import Notices from '../home/Notices.svelte';
  import OwnTable from '../home/OwnTable.svelte';
  import PracticeDialog from '../home/PracticeDialog.svelte';
  import RewardsEntry from '../home/RewardsEntry.svelte';
  import Named from '../looks/Named.svelte';
  import { common } from '../texts/common';
  import { texts } from '../texts/define';
  import Avatar from '../ui/Avatar.svelte';
  import LanguageSwitch from '../ui/LanguageSwitch.svelte';
  import NameField from '../ui/NameField.svelte';
  import QuickMatch from './QuickMatch.svelte';

  const t = texts({
    motto: ['和家人朋友，打家乡的麻将', 'Mahjong with your own people, by home rules'],
    create: ['开房间', 'Create a room'],
    createNote: ['叫亲友来打', 'Invite your people'],
    join: ['加入房间', 'Join a room'],
    joinNote: ['输入房号', 'With a code'],
    practise: ['练一练', 'Practise'],
    practiseNote: ['和电脑打', 'Against bots'],
    learnNote: ['从头教起', 'Lessons'],
    matches: ['我的战绩', 'My matches'],
    nearby: ['附近', 'Nearby'],
    tally: ['算分器', 'Tally'],
    recover: ['找回账号', 'I have an account'],
    free: ['永久免费。积分不能买卖，也不能兑换。', 'Free. Points can never be bought, traded or cashed.'],
  });

  let asking = $state<'code' | 'game'>();
  const close = () => (asking = undefined);

  if (account.me !== undefined) account.refresh();
</script>

<main>
  <header>
    {#if account.me}
      <a class="me row" href="/me"><Avatar profile={account.profile} /><Named profile={account.profile} /></a>
    {:else if account.isNewcomer}
      <a class="recover button small" href="/me">{t.recover}</a>
    {/if}
    <div class="corner"><RewardsEntry /></div>
    <div class="brand">
      <h1><span lang="zh">牌友</span> <small>Paiyou</small></h1>
      <p class="note">{t.motto}</p>
    </div>
  </header>

  <div class="stack news">
    {#if account.me?.room}<OwnTable code={account.me.room} />{/if}
    <Notices />
    <HomeCircles />
    <NameField />
  </div>

  <div class="doors">
    <Door scene="create" title={t.create} note={t.createNote} href="/new" />
    <Door scene="join" title={t.join} note={t.joinNote} onclick={() => (asking = 'code')} />
    <Door scene="practise" title={t.practise} note={t.practiseNote} onclick={() => (asking = 'game')} />
    <Door scene="learn" title={common.learn} note={t.learnNote} href="/learn" />
  </div>

  <footer class="stack">
    <QuickMatch />
    <nav>
      <a href="/guide">{common.guide}</a>
      <a href="/matches">{t.matches}</a>
      {#if isSecureContext}<a href="/nearby">{t.nearby}</a>{/if}
      <a href="/rules">{common.rules}</a>
      <a href="/tally">{t.tally}</a>
      <a href="/about">{common.about}</a>
    </nav>
    <div class="row">
      <p class="note grow">{t.free}</p>
      <LanguageSwitch />
    </div>
  </footer>
</main>

{#if asking === 'code'}
  <JoinDialog onclose={close} />
{:else if asking === 'game'}
  <PracticeDialog onclose={close} />
{/if}

<style>
  main {
    display: grid;
    grid-template: auto auto 1fr auto / minmax(0, 1fr);
    gap: 12px;
    max-width: 30rem;
    min-height: min(100vh, 54rem);
    min-height: min(100dvh, 54rem);
    margin: auto;
    padding: max(10px, env(safe-area-inset-top)) max(12px, env(safe-area-inset-right))
      max(8px, env(safe-area-inset-bottom)) max(12px, env(safe-area-inset-left));
  }

  header {
    display: grid;
    grid-template: 'me corner' 'brand brand' / minmax(0, 1fr) auto;
    gap: 0 8px;
    align-items: center;
  }

  .me,
  .recover {
    grid-area: me;
    justify-self: start;
    max-width: 100%;
    min-height: 44px;
  }

  .me {
    padding: 3px 14px 3px 4px;
    border-radius: 30px;
    background: var(--shade);
    color: inherit;
    text-decoration: none;
    --avatar: 36px;
  }

  .corner {
    grid-area: corner;
    justify-self: end;
  }

  .brand {
    grid-area: brand;
    text-align: center;
  }

  h1 {
    color: var(--gold);
    font: 400 clamp(2rem, 6.5vh, 3.6rem) / 1.2 var(--kai);
    text-shadow: 0 2px 6px rgb(0 0 0 / 45%);
  }

  small {
    font-size: 0.42em;
  }

  .news,
  footer {
    gap: 8px;
  }

  .doors {
    display: grid;
    grid-template: 1fr 1.15fr auto / repeat(2, minmax(0, 1fr));
    gap: 12px;
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    border-radius: 16px;
    background: var(--shade);
  }

  nav > a {
    display: grid;
    flex: 1 0 30%;
    place-items: center;
    min-height: 44px;
    padding: 0 6px;
    color: inherit;
    font-size: 0.92em;
    text-align: center;
    text-decoration: none;
  }

  @media (max-height: 700px) {
    main,
    .doors {
      gap: 7px;
    }

    .brand p {
      display: none;
    }
  }

  @media (orientation: landscape) and (min-width: 560px) {
    main {
      grid-template: auto 1fr auto / minmax(0, 1fr) minmax(0, 1.8fr);
      gap: 10px 14px;
      max-width: 60rem;
      min-height: min(100vh, 32rem);
      min-height: min(100dvh, 32rem);
      margin-top: max(0px, 45vh - 16rem);
    }

    header,
    footer {
      grid-column: 1 / -1;
    }

    header {
      grid-template: 'me brand corner' / minmax(0, 1fr) auto minmax(max-content, 1fr);
    }

    .doors {
      grid-template: 1fr auto / repeat(3, minmax(0, 1fr));
      gap: 10px;
    }

    nav > a {
      flex-basis: auto;
    }
  }

  @media (orientation: landscape) and (min-width: 760px) and (min-height: 560px) {
    main {
      grid-template: auto auto 1fr auto / minmax(0, 1fr);
      gap: 14px;
      max-width: 52rem;
      min-height: min(100vh, 34rem);
      margin-top: max(0px, 45vh - 17rem);
    }

    .news {
      grid-template-columns: repeat(auto-fit, minmax(18rem, 1fr));
      gap: 14px;
      align-items: end;
    }

    .doors {
      gap: 14px;
    }
  }
</style>
