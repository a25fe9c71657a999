<!-- @component A member's own choices, and the owner's for the whole circle. -->
<script lang="ts">
  import { go } from '../app/router.svelte';
  import { limitText, MAX_NAME } from '../app/text';
  import { Task, tell } from '../app/toast.svelte';
  import { api } from '../protocol/api';
  import type { CirclePage } from '../protocol/types';
  import { texts } from '../texts/define';
  import OneField from '../ui/OneField.svelte';
  import Switch from '../ui/Switch.svelte';
  import Confirm from './Confirm.svelte';
  import type { LiveCircle } from './live.svelte';
  import { t as words } from './texts';

  let { live, page }: { live: LiveCircle; page: CirclePage } = $props();

  const t = texts({
    title: ['设置', 'Settings'],
    saved: ['已保存', 'Saved'],
    confirming: ['圈主可以帮我找回账号', 'The owner may confirm who I am'],
    confirmingHelp: [
      '换了手机，圈主确认是你，账号就回来了。',
      'On a new phone, the owner’s word gives you your account back.',
    ],
    replace: ['换一个链接', 'Replace the link'],
    replaceWarning: [
      '旧的链接、二维码和圈号马上失效。已经加入的人不受影响。',
      'The old link, QR code and code stop working at once. Members stay.',
    ],
    dissolve: ['解散亲友圈', 'Dissolve the circle'],
    dissolveWarning: [
      '成员名单和圈里的总分会永久删除。每个人自己打过的牌局还在“我的战绩”里。',
      'Its members and totals are erased for good. Everyone keeps their own matches.',
    ],
    leave: ['退出亲友圈', 'Leave the circle'],
    leaveWarning: ['你会看不到圈里的牌桌和战绩。', 'You will no longer see its tables and totals.'],
    another: ['再建一个亲友圈', 'Found another circle'],
  });

  const task = new Task();
  let asking = $state<'replace' | 'dissolve' | 'leave'>();
  /** Draws the switches anew, so that one whose change was refused shows the truth again. */
  let refusals = $state(0);

  const actions = $derived(live.isOwner ? (['replace', 'dissolve'] as const) : (['leave'] as const));
  const home = () => go('/', { replace: true });
  const WORK = {
    replace: () => api('POST', `${live.path}/code`),
    dissolve: () => api('DELETE', live.path).then(home),
    leave: () => live.removeMember(page.you).then(home),
  };

  function save(work: () => Promise<unknown>) {
    task.run(() =>
      work().then(
        () => tell(t.saved),
        (error) => {
          refusals++;
          throw error;
        },
      ),
    );
  }
</script>

<section class="card stack">
  <h2>{t.title}</h2>
  {#key refusals}
    {#if live.isOwner}
      <OneField
        label={words.circleName}
        action={words.save}
        value={page.name}
        onenter={(name) => save(() => api('PATCH', live.path, { name }))}
        {@attach limitText(MAX_NAME)}
      />
      <Switch
        name={words.approval}
        help={words.approvalHelp}
        bind:on={() => page.approval, (approval) => save(() => api('PATCH', live.path, { approval }))}
      />
    {:else}
      <Switch
        name={t.confirming}
        help={t.confirmingHelp}
        bind:on={
          () => live.me?.owner_may_confirm ?? true,
          (owner_may_confirm) => save(() => live.changeMember(page.you, { owner_may_confirm }))
        }
      />
    {/if}
  {/key}
  <div class="row wrap">
    {#each actions as each (each)}
      <button class={['button grow', { danger: each !== 'replace' }]} onclick={() => (asking = each)}>
        {t[each]}
      </button>
    {/each}
    <a class="button grow" href="/circle">{t.another}</a>
  </div>
</section>

{#if asking}
  <Confirm
    action={t[asking]}
    warning={t[`${asking}Warning`]}
    work={WORK[asking]}
    onclose={() => (asking = undefined)}
  />
{/if}
