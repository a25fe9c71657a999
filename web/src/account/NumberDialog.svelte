<!-- @component Shows the number that confirms this phone, and goes on when someone has typed it. -->
<script lang="ts">
  import { spacedCode } from '../texts/common';
  import { texts } from '../texts/define';
  import Dialog from '../ui/Dialog.svelte';
  import { asking } from './asking.svelte';

  const EVERY = 2000;

  const t = texts({
    title: [(name: string) => `${name}，你的号码是`, (name: string) => `${name}, your number is`],
    byOwner: ['打电话给亲友圈的圈主，把号码念给对方。', 'Ring your circle’s owner, and read out the number.'],
    byOldPhone: [
      '或者在原来的手机上打开牌友，填这个号码。',
      'Or open Paiyou on your old phone, and enter it there.',
    ],
    wait: [
      '确认后，这里会自动进入。30 分钟内有效。',
      'This page then goes on by itself. You have 30 minutes.',
    ],
    stuck: ['那边没有提示？', 'Nothing shows there?'],
    stuckHelp: [
      '圈主在亲友圈的“成员”里找到你，点“管理”，再点“确认新手机”。原来的手机在“我的账号”里点“确认新手机”。都不行，就请管理员发一个登录链接。',
      'The owner finds “Confirm a new phone” under Members, by tapping Manage beside your name. Your old phone has it under My account. Failing those, ask whoever runs the server for a sign-in link.',
    ],
    giveUp: ['不找回了', 'Never mind'],
  });

  $effect(() => {
    let isAsking = false;
    const timer = setInterval(async () => {
      if (isAsking || document.hidden) return;
      isAsking = true;
      const me = await asking.outcome();
      isAsking = false;
      // A fresh page, so that nothing of the phone's other account is left on it.
      if (me) location.replace(me.room ? `/r/${me.room}` : location.pathname.replace(/^\/me.*/, '/'));
    }, EVERY);
    return () => clearInterval(timer);
  });
</script>

{#if asking.waiting}
  <Dialog title={t.title(asking.waiting.name)}>
    <!-- svelte-ignore a11y_autofocus -->
    <output tabindex="-1" autofocus>{spacedCode(asking.waiting.number)}</output>
    <p>{t.byOwner}<br />{t.byOldPhone}</p>
    <p class="note">{t.wait}</p>
    <details class="note">
      <summary>{t.stuck}</summary>
      {t.stuckHelp}
    </details>
    <button class="button" onclick={() => asking.withdraw()}>{t.giveUp}</button>
  </Dialog>
{/if}

<style>
  output {
    color: var(--gold);
    font-size: min(3.2em, 16vw, 16vh);
    font-weight: 700;
    line-height: 1.1;
    text-align: center;
    white-space: nowrap;
  }

  summary {
    min-height: 44px;
    padding: 10px 0;
  }
</style>
