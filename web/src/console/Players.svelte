<script lang="ts">
  import type { ListedPlayer, ConsolePlayerSearch } from '../protocol/types';
  import { texts } from '../texts/define';
  import Avatar from '../ui/Avatar.svelte';
  import Choice from '../ui/Choice.svelte';
  import Icon from '../ui/Icon.svelte';
  import OneField from '../ui/OneField.svelte';
  import { client } from './client.svelte';
  import Listing from './Listing.svelte';
  import PlayerDialog from './PlayerDialog.svelte';
  import { words } from './texts';

  let { search }: { search: string } = $props();

  const t = texts({
    find: ['昵称、房号或编号', 'Nickname, room or id'],
    show: ['显示', 'Show'],
    all: ['全部', 'All'],
    seated: ['在房间里', 'In a room'],
    banned: ['已封禁', 'Banned'],
    none: ['没有这样的玩家。', 'There is no such player.'],
  });

  let listing: Listing<ListedPlayer>;
  let among = $state<ConsolePlayerSearch['among']>('all');
  let chosen = $state.raw<ListedPlayer>();

  function facts({ id, cards, room }: ListedPlayer): string {
    const balance = client.session?.cards_enabled && words.cards(cards);
    return [id.slice(0, 6), balance, room && `#${room}`].filter(Boolean).join(' · ');
  }
</script>

<OneField
  label={t.find}
  action={words.search}
  maxlength={40}
  value={search}
  onenter={(text) => (search = text)}
/>
<Choice
  name={t.show}
  values={['all', 'seated', 'banned'] as const}
  label={(each) => t[each]}
  bind:value={among}
/>
<Listing bind:this={listing} path="/players" filters={{ search, among }} none={t.none}>
  {#snippet row(player: ListedPlayer)}
    <button class="row" onclick={() => (chosen = player)}>
      <Avatar profile={{ ...player, bot: null }} />
      <span class="grow">
        <b class="clip">{player.name}</b>
        <span class="note">{facts(player)}</span>
      </span>
      {#if player.banned}<span class="error">{t.banned}</span>{/if}
      <Icon name="forward" />
    </button>
  {/snippet}
</Listing>

{#if chosen}
  <PlayerDialog player={chosen} onclose={() => ((chosen = undefined), listing.refresh())} />
{/if}

<style>
  button {
    width: 100%;
    text-align: left;
  }

  b {
    display: block;
  }
</style>
