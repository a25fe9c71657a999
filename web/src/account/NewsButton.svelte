<!-- @component The account's news in the table's bar, where a banner would cover tiles. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { tell, toast } from '../app/toast.svelte';
  import { pick } from '../texts/define';
  import Icon from '../ui/Icon.svelte';
  import { headlineOf, news } from './news.svelte';

  const headline = $derived(toast.hosted && news.next ? headlineOf(news.next) : '');

  $effect(() => {
    if (headline)
      untrack(() => news.opened || tell(headline + pick(['：点上面的黄按钮', ': tap the gold button'])));
  });
</script>

{#if headline}
  <button class="icon-button" aria-label={headline} onclick={() => (news.opened = news.next)}>
    <Icon name="phone" />
  </button>
{/if}

<style>
  button {
    border: 3px solid transparent;
    border-radius: 50%;
    background: var(--gold) padding-box;
    color: #2b1d05;
  }
</style>
