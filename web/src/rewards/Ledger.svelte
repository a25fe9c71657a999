<script lang="ts">
  import { cardCount, t as cards } from '../cards/texts';
  import type { LedgerLine, LedgerPage } from '../protocol/types';
  import { common, spacedCode } from '../texts/common';
  import { byId, pick, texts } from '../texts/define';
  import { GAMES } from '../texts/games';
  import { when } from '../texts/times';
  import Page from '../ui/Page.svelte';
  import Points from '../ui/Points.svelte';
  import { achievementName, taskName } from './goals';
  import Paged from './Paged.svelte';
  import { pageName } from './texts';

  const t = texts({
    held: [(n: number) => `另有 ${n} 张留给你开的房间。`, (n: number) => `Held for your room: ${n} more.`],
    balance: [(n: number) => `余 ${n}`, (n: number) => `${n} left`],
  });

  const reasonName = byId({
    welcome: ['见面礼', 'Welcome gift'],
    held: ['开房间', 'Held for a room'],
    spent: ['已扣房卡', 'Held cards used'],
    returned: ['房卡退回', 'Returned'],
    check_in: ['签到', 'Check-in'],
    task: ['任务', 'Task'],
    achievement: ['成就', 'Achievement'],
    challenge: ['每日挑战', 'Daily challenge'],
    event: ['活动奖励', 'Event prize'],
    grant: ['管理员发放', 'From the operator'],
  });

  const room = (code: string) => `${common.roomCode} ${spacedCode(code)}`;
  const DETAILS: Partial<Record<LedgerLine['reason'], (detail: string) => string>> = {
    held: room,
    spent: room,
    returned: room,
    check_in: (days) => pick([`连续第 ${days} 天`, `Day ${days}`]),
    task: taskName,
    achievement: achievementName,
    challenge: (game) => pick(GAMES[game].name),
  };
</script>

<Page title={pageName.cards} up="/rewards">
  <Paged path="/me/cards" next={({ before }: LedgerPage) => (before ? `/me/cards?before=${before}` : null)}>
    {#snippet children(pages)}
      {const { held, cards: balance } = $derived(pages[0])}
      <section class="card">
        <h2>{cardCount(balance ?? 0)}</h2>
        {#if held}<p>{t.held(held)} {cards.comeBack}</p>{/if}
        <p class="note">{cards.notForSale}</p>
      </section>
      <ol class="card">
        {#each pages.flatMap(({ lines }) => lines) as { id, at, amount, balance, reason, detail } (id)}
          <li class="row">
            <div class="grow">
              {reasonName(reason)}
              <p class="note">
                {[DETAILS[reason]?.(detail) ?? detail, when(at)].filter(Boolean).join(' · ')}
              </p>
            </div>
            <div class="figures">
              {#if amount}<Points points={amount} />{/if}
              <p class="note">{t.balance(balance)}</p>
            </div>
          </li>
        {/each}
      </ol>
    {/snippet}
  </Paged>
</Page>

<style>
  h2 {
    color: var(--gold);
    font-size: 1.6em;
  }

  ol {
    padding-block: 4px;
  }

  li {
    padding: 8px 0;
    line-height: 1.3;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .figures {
    text-align: right;
  }
</style>
