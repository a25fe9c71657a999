<!-- @component What a circle's link shows to someone who is not in it: its name, and nothing more. -->
<script lang="ts">
  import ComeBack from '../account/ComeBack.svelte';
  import { account } from '../app/account.svelte';
  import { Task } from '../app/toast.svelte';
  import { api } from '../protocol/api';
  import type { CircleInvitation } from '../protocol/types';
  import { texts } from '../texts/define';
  import Tiles from '../tiles/Tiles.svelte';
  import NameField from '../ui/NameField.svelte';
  import Page from '../ui/Page.svelte';
  import { t as words } from './texts';

  interface Props {
    code: string;
    invitation: CircleInvitation;
    onenter: (id: string) => void;
  }

  let { code, invitation, onenter }: Props = $props();

  const ASK_EVERY = 3000;

  const t = texts({
    invites: ['邀请你一起打麻将', 'invites you to play mahjong'],
    join: ['加入亲友圈', 'Join the circle'],
    waiting: [
      '已经申请了，等圈主同意。可以在群里跟圈主说一声，同意后这里会自动进入。',
      'You have asked to join. This page opens by itself once the owner agrees.',
    ],
    refused: ['圈主这次没有同意。', 'The owner did not agree this time.'],
    confirming: [
      '以后换了手机，圈主能帮你确认身份、找回账号。不想这样，加入后可以在“成员”里关掉。',
      'If you change phones, the circle’s owner can confirm who you are and give you your account back. You can turn that off under Members.',
    ],
  });

  const task = new Task();
  let standing = $derived(invitation.standing);
  let wasRefused = $state(false);

  async function ask(method: 'GET' | 'POST') {
    const answer = await api<CircleInvitation>(method, `/circle-invitations/${code}`);
    wasRefused = answer.standing === 'outsider';
    standing = answer.standing;
    if (answer.id) onenter(answer.id);
  }

  async function join() {
    await account.ensure();
    await ask('POST');
  }

  $effect(() => {
    if (standing !== 'applicant') return;
    const timer = setInterval(() => document.hidden || ask('GET').catch(() => undefined), ASK_EVERY);
    return () => clearInterval(timer);
  });
</script>

<Page title={words.circle}>
  <header>
    <div aria-hidden="true"><Tiles tiles={['7z', '6z', '5z']} /></div>
    <h2>{invitation.name}</h2>
    <p>{t.invites}</p>
  </header>
  {#if standing === 'applicant'}
    <p class="card" role="status">{t.waiting}</p>
  {:else}
    <form class="card stack" onsubmit={(event) => (event.preventDefault(), task.run(join))}>
      {#if wasRefused}<p role="status">{t.refused}</p>{/if}
      <NameField />
      <button class="button primary" disabled={task.busy}>{t.join}</button>
      <p class="note">{t.confirming}</p>
    </form>
  {/if}
  <ComeBack {code} />
</Page>

<style>
  header {
    display: grid;
    justify-items: center;
    padding: 2vh 0;
    text-align: center;
    --tile: 44px;
  }

  h2 {
    color: var(--gold);
    font-size: 1.8em;
    overflow-wrap: anywhere;
  }

  button {
    min-height: 54px;
    font-size: 1.15em;
  }

  @media (max-height: 500px) {
    header div {
      display: none;
    }
  }
</style>
