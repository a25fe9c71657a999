<!-- @component What the owner and the admins can do about one member. -->
<script lang="ts">
  import { limitText, MAX_NAME } from '../app/text';
  import { Task } from '../app/toast.svelte';
  import type { CircleMember, CirclePage, MemberChange } from '../protocol/types';
  import { nameOf } from '../texts/common';
  import { texts } from '../texts/define';
  import Dialog from '../ui/Dialog.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import OneField from '../ui/OneField.svelte';
  import Switch from '../ui/Switch.svelte';
  import Confirm from './Confirm.svelte';
  import type { LiveCircle } from './live.svelte';
  import { t as words } from './texts';

  interface Props {
    live: LiveCircle;
    page: CirclePage;
    member: CircleMember;
    onclose: () => void;
  }

  let { live, page, member, onclose }: Props = $props();

  const t = texts({
    name: ['家里的称呼', 'What the family calls them'],
    nameHelp: [
      '圈里和牌桌上都显示这个称呼。不填就用昵称。',
      'It shows in the circle and at its tables. Empty leaves the nickname.',
    ],
    adminHelp: [
      '可以同意加入、移出成员、改称呼、存玩法。',
      'An admin approves, names and removes members, and saves ways of playing.',
    ],
    same: ['和谁是同一个人', 'The same person as'],
    nobody: ['没有别的账号', 'Nobody else'],
    former: ['已退出的成员', 'A former member'],
    sameHelp: [
      '一个人有两个账号时，战绩合在一起算。随时可以改回来。',
      'The totals of both accounts are joined. You can undo it.',
    ],
    newPhone: ['确认新手机', 'Confirm a new phone'],
    handOver: ['把圈主转给他／她', 'Hand the circle over'],
    handOverWarning: [
      (name: string) => `${name}会成为圈主，你成为副圈主。`,
      (name: string) => `${name} will own the circle, and you will be an admin.`,
    ],
    remove: ['移出亲友圈', 'Remove from the circle'],
    removeWarning: [
      (name: string) =>
        `${name}会看不到这个圈，再加入要经过同意。打过的战绩还在。怕对方换个账号再进来，请圈主换一个链接。`,
      (name: string) =>
        `${name} will lose the circle, and needs approval to come back. Their points stay in the totals. To keep out a new account too, replace the link.`,
    ],
  });

  const task = new Task();
  let asking = $state<'handOver' | 'remove'>();
  let isConfirming = $state(false);
  /** Draws the controls anew, so that one whose change was refused shows the truth again. */
  let refusals = $state(0);

  const name = $derived(nameOf(member.profile));
  const isSelf = $derived(member.id === page.you);
  const others = $derived(page.members.filter(({ id, same_as }) => id !== member.id && !same_as));

  function change(asked: Partial<MemberChange>, then?: () => void) {
    task.run(() =>
      live.changeMember(member.id, asked).then(then, (error) => {
        refusals++;
        throw error;
      }),
    );
  }
</script>

{#if isConfirming}
  <Lazy load={() => import('../account/ConfirmDialog.svelte')} onfail={onclose}>
    {#snippet children(ConfirmDialog)}
      <ConfirmDialog players={[{ id: member.id, profile: member.profile, is_you: false }]} {onclose} />
    {/snippet}
  </Lazy>
{:else if asking}
  <Confirm
    action={t[asking]}
    warning={t[`${asking}Warning`](name)}
    work={() =>
      asking === 'remove' ? live.removeMember(member.id) : live.changeMember(member.id, { role: 'owner' })}
    {onclose}
  />
{:else}
  <Dialog title={name} {onclose}>
    <div>
      <OneField
        label={t.name}
        action={words.save}
        value={member.family_name}
        onenter={(family_name) => change({ family_name }, onclose)}
        {@attach limitText(MAX_NAME)}
      />
      <p class="note">{t.nameHelp}</p>
    </div>
    {#if live.isOwner}
      {#key refusals}
        {#if !isSelf}
          <Switch
            name={words.admin}
            help={t.adminHelp}
            bind:on={() => member.role === 'admin', (on) => change({ role: on ? 'admin' : 'member' })}
          />
        {/if}
        <label>
          {t.same}
          <select
            value={member.same_as ?? ''}
            onchange={({ currentTarget }) => change({ same_as: currentTarget.value })}
          >
            <option value="">{t.nobody}</option>
            {#if member.same_as && !others.some(({ id }) => id === member.same_as)}
              <option value={member.same_as}>{t.former}</option>
            {/if}
            {#each others as other (other.id)}<option value={other.id}>{nameOf(other.profile)}</option>{/each}
          </select>
          <span class="note">{t.sameHelp}</span>
        </label>
      {/key}
      {#if !isSelf && member.owner_may_confirm !== false}
        <button class="button" onclick={() => (isConfirming = true)}>{t.newPhone}</button>
      {/if}
    {/if}
    {#if !isSelf && (live.isOwner || !member.role)}
      <div class="row wrap">
        {#if live.isOwner}<button class="button grow" onclick={() => (asking = 'handOver')}>
            {t.handOver}
          </button>{/if}
        <button class="button danger grow" onclick={() => (asking = 'remove')}>{t.remove}</button>
      </div>
    {/if}
  </Dialog>
{/if}

<style>
  select {
    margin: 4px 0;
  }
</style>
