<!-- @component The account page's part about other phones: those that ask, those that came, and the way to the browser. -->
<script lang="ts">
  import { texts } from '../texts/define';
  import { when } from '../texts/times';
  import Icon from '../ui/Icon.svelte';
  import ConfirmDialog from './ConfirmDialog.svelte';
  import { headlineOf, news } from './news.svelte';
  import { deviceName, words } from './texts';
  import ToBrowser from './ToBrowser.svelte';

  const t = texts({
    title: ['换手机', 'Changing phones'],
    help: [
      '在新手机上点开亲友圈或房间的链接，点“换了手机”，再把它显示的号码填到这里。',
      'On the new phone, open your circle’s or room’s link and tap “New phone?”. Then enter its number here.',
    ],
  });

  let isConfirming = $state(false);
</script>

<section class="card stack">
  <h2>{t.title}</h2>
  <p class="note">{t.help}</p>
  <button class="button" onclick={() => (isConfirming = true)}>{words.confirm}</button>
  <ToBrowser />
  {#each [...news.all.prompts, ...news.all.new_devices] as item (item.id)}
    <button class="row item" onclick={() => (news.opened = item)}>
      <span class="grow">
        {headlineOf(item)}
        <span class="note">{deviceName(item.label)} {'at' in item ? when(item.at) : ''}</span>
      </span>
      <Icon name="forward" />
    </button>
  {/each}
</section>

{#if isConfirming}<ConfirmDialog onclose={() => (isConfirming = false)} />{/if}

<style>
  .item {
    min-height: 44px;
    text-align: left;
  }

  .item .note {
    display: block;
  }
</style>
