<!-- @component A one-time link's page. Only a tap uses the link, so a chat's preview of it does not. -->
<script lang="ts">
  import { account } from '../app/account.svelte';
  import { copy } from '../app/copy';
  import { recall, remember } from '../app/storage';
  import { Task } from '../app/toast.svelte';
  import { inWeChat } from '../app/wechat';
  import { api, newKey } from '../protocol/api';
  import type { LinkHolder, Me } from '../protocol/types';
  import { texts } from '../texts/define';
  import Avatar from '../ui/Avatar.svelte';
  import Loading from '../ui/Loading.svelte';
  import Page from '../ui/Page.svelte';
  import { words } from './texts';

  let { at }: { at: string[] } = $props();

  const t = texts({
    title: ['登录', 'Sign in'],
    toBrowser: ['到浏览器里玩', 'Continue in the browser'],
    first: ['点右上角的“···”', 'Tap “···” at the top right'],
    second: ['选“在浏览器打开”', 'Choose “Open in Browser”'],
    secret: [
      '这个链接只能用一次，很快会过期。别发给别人：谁打开，谁就能用你的账号。',
      'The link works once, and soon expires. Send it to nobody: whoever opens it gets your account.',
    ],
    copy: ['复制链接', 'Copy the link'],
    already: ['这里已经登录好了。', 'You are already signed in here.'],
    goOn: ['继续玩', 'Go on'],
    stay: ['留在微信里玩', 'Stay in WeChat'],
    signIn: [(name: string) => `我是${name}，登录`, (name: string) => `I am ${name}: sign in`],
  });

  const task = new Task();
  const code = $derived(at[0]?.slice(0, 19) ?? '');
  // Kept, so that the link is still this phone's after a lost answer and a reload.
  const key = recall('linkKey', '') || newKey();
  remember('linkKey', key);

  const load = () => api<LinkHolder>('POST', '/sign-in-links/holder', { code }, key);
  const placeOf = (me?: Me | null) => (me?.room ? `/r/${me.room}` : '/');

  async function signIn() {
    location.replace(placeOf(await api<Me>('POST', '/sign-in-links/use', { code }, key)));
  }
</script>

<Loading title={t.title} {load}>
  {#snippet children({ profile, is_you })}
    <Page title={is_you && inWeChat ? t.toBrowser : t.title}>
      <section class="card stack">
        <h2 class="row"><Avatar {profile} /><span class="clip">{profile.name}</span></h2>
        {#if !is_you}
          {#if account.me}<p>{words.leftBehind(account.me.name)}</p>{/if}
          <button class="button primary" onclick={() => task.run(signIn)}>{t.signIn(profile.name)}</button>
        {:else if inWeChat}
          <ol>
            <li>{t.first} <span aria-hidden="true">↗</span></li>
            <li>{t.second}</li>
          </ol>
          <p class="note">{t.secret}</p>
          <button class="button" onclick={() => copy(location.href)}>{t.copy}</button>
          <a class="button" href={placeOf(account.me)}>{t.stay}</a>
        {:else}
          <p>{t.already}</p>
          <a class="button primary" href={placeOf(account.me)}>{t.goOn}</a>
        {/if}
      </section>
    </Page>
  {/snippet}
</Loading>

<style>
  h2 {
    --avatar: 56px;
  }

  ol {
    margin: 0;
    padding-left: 1.4em;
    color: var(--gold);
    font-size: min(1.3em, 6.4vw);
    font-weight: 700;
    line-height: 1.8;
  }
</style>
