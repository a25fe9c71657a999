<!-- @component The invitation, those who ask to join, the members, and the settings. -->
<script lang="ts">
  import { copy } from '../app/copy';
  import { Task } from '../app/toast.svelte';
  import type { CircleMember, CirclePage } from '../protocol/types';
  import { nameOf } from '../texts/common';
  import { texts } from '../texts/define';
  import Avatar from '../ui/Avatar.svelte';
  import type { LiveCircle } from './live.svelte';
  import MemberDialog from './MemberDialog.svelte';
  import Settings from './Settings.svelte';
  import { invitationText, spacedCircleCode, t as words } from './texts';

  let { live, page }: { live: LiveCircle; page: CirclePage } = $props();

  const SHOWN_AT_FIRST = 30;

  const t = texts({
    code: ['圈号', 'Circle code'],
    lasting: [
      '链接和二维码长期有效。长按二维码可以保存。',
      'The link and the QR code last. Press and hold to save it.',
    ],
    qr: ['加入亲友圈的二维码', 'A QR code of the circle’s link'],
    copy: ['复制邀请', 'Copy invitation'],
    applicants: ['申请加入', 'Asking to join'],
    agree: ['同意', 'Approve'],
    refuse: ['拒绝', 'Refuse'],
    members: [(n: number) => `成员 ${n} 人`, (n: number) => `${n} member${n === 1 ? '' : 's'}`],
    find: ['按名字找人', 'Find by name'],
    all: ['显示全部', 'Show all'],
    you: ['你', 'You'],
    online: ['在线', 'Online'],
    nickname: [(name: string) => `昵称 ${name}`, (name: string) => `Nickname ${name}`],
    sameAs: [(name: string) => `${name}的另一个账号`, (name: string) => `Another account of ${name}`],
    manage: ['管理', 'Manage'],
  });

  const task = new Task();
  let sought = $state('');
  let showsAll = $state(false);
  let managing = $state<string>();

  const online = $derived(new Set(page.online));
  const byId = $derived(new Map(page.members.map((each) => [each.id, each])));
  const managed = $derived(managing && byId.get(managing));
  const found = $derived(
    page.members
      .filter(({ profile, nickname }) =>
        `${profile.name}\n${nickname ?? ''}`.toLowerCase().includes(sought.trim().toLowerCase()),
      )
      .sort((a, b) => +online.has(b.id) - +online.has(a.id)),
  );

  function notes({ id, role, nickname, same_as }: CircleMember) {
    const main = same_as && byId.get(same_as);
    return [
      id === page.you && t.you,
      role && role !== 'member' && words[role],
      nickname && t.nickname(nickname),
      main && t.sameAs(nameOf(main.profile)),
    ]
      .filter(Boolean)
      .join(' · ');
  }
</script>

{#snippet person(member: CircleMember)}
  <Avatar profile={member.profile} />
  <div class="grow">
    <div class="clip">{nameOf(member.profile)}</div>
    <div class="note">
      {#if online.has(member.id)}<b>{t.online}</b>{/if}{notes(member)}
    </div>
  </div>
{/snippet}

<div class="stack">
  {#if page.applicants.length}
    <section class="card">
      <h2>{t.applicants}</h2>
      <ul>
        {#each page.applicants as member (member.id)}
          <li class="row">
            {@render person(member)}
            <button class="button small" onclick={() => task.run(() => live.removeMember(member.id))}>
              {t.refuse}
            </button>
            <button
              class="button small primary"
              onclick={() => task.run(() => live.changeMember(member.id, { role: 'member' }))}
            >
              {t.agree}
            </button>
          </li>
        {/each}
      </ul>
    </section>
  {/if}
  <section class="card stack">
    <div class="row">
      <div class="grow">
        <div class="note">{t.code}</div>
        <div class="code">{spacedCircleCode(page.code)}</div>
        <div class="note">{t.lasting}</div>
      </div>
      <img src="/api{live.path}/qr.png?{page.code}" alt={t.qr} width="124" height="124" />
    </div>
    <div class="note link">{page.link}</div>
    <button class="button" onclick={() => copy(invitationText(page))}>{t.copy}</button>
  </section>
</div>

<section class="card list">
  <h2>{t.members(page.members.length)}</h2>
  {#if page.members.length > SHOWN_AT_FIRST}
    <input type="text" aria-label={t.find} placeholder={t.find} bind:value={sought} />
  {/if}
  <ul>
    {#each showsAll ? found : found.slice(0, SHOWN_AT_FIRST) as member (member.id)}
      <li class="row">
        {@render person(member)}
        {#if live.isManager}
          <button
            class="button small"
            aria-label="{t.manage} {nameOf(member.profile)}"
            onclick={() => (managing = member.id)}
          >
            {t.manage}
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  {#if !showsAll && found.length > SHOWN_AT_FIRST}
    <button class="button" onclick={() => (showsAll = true)}>{t.all}</button>
  {/if}
</section>

<Settings {live} {page} />

{#if managed}<MemberDialog {live} {page} member={managed} onclose={() => (managing = undefined)} />{/if}

<style>
  .list {
    grid-row: span 2;
  }

  h2,
  input {
    margin-bottom: 6px;
  }

  ul {
    padding: 0;
    line-height: 1.25;
    --avatar: 38px;
  }

  li {
    min-height: 54px;
    border-top: 1px solid var(--line);
  }

  b {
    margin-right: 0.5em;
    color: var(--good);
  }

  .code {
    color: var(--gold);
    font-size: min(1.6em, 6.6vw);
    font-weight: 700;
    white-space: nowrap;
  }

  .link {
    word-break: break-all;
    user-select: all;
  }

  img {
    border-radius: 8px;
  }
</style>
