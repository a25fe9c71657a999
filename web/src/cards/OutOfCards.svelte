<!-- @component The check-in, over whatever was refused for want of cards. -->
<script lang="ts">
  import { explain } from '../app/toast.svelte';
  import { loadPart } from '../app/upgrade';
  import { api } from '../protocol/api';
  import type { RewardsPage } from '../protocol/types';
  import { common } from '../texts/common';
  import { texts } from '../texts/define';
  import Dialog from '../ui/Dialog.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const t = texts({
    title: ['房卡不够了', 'Not enough room cards'],
    otherWays: [
      '今天已经签过到了。做任务也能领房卡，或者请同桌的朋友来开房间。和电脑练习不用房卡。',
      'You have checked in today. Tasks give cards too, or a friend can host the room. Practice against bots is free.',
    ],
    tasks: ['去看任务', 'See the tasks'],
  });

  const loadCard = () => loadPart(() => import('../rewards/CheckInCard.svelte')).catch(() => null);
</script>

<Dialog title={t.title} {onclose}>
  {#await Promise.all([api<RewardsPage>('GET', '/rewards'), loadCard()])}
    <p>{common.loading}</p>
  {:then [{ check_in }, card]}
    {#if check_in.done}
      <p>{t.otherWays}</p>
      <a class="button primary" href="/rewards">{t.tasks}</a>
    {:else if card}
      <card.default checkIn={check_in} ondone={onclose} />
    {:else}
      <p role="alert">{common.offline}</p>
    {/if}
  {:catch error}
    <p role="alert">{explain(error)}</p>
  {/await}
</Dialog>
