<!-- @component A new table of the circle, to sit at or for others, or a way of playing to save. -->
<script lang="ts">
  import { go } from '../app/router.svelte';
  import { limitText, MAX_NAME } from '../app/text';
  import { Task } from '../app/toast.svelte';
  import Cost from '../cards/Cost.svelte';
  import { api, newKey } from '../protocol/api';
  import type { CirclePage, Created, Settings } from '../protocol/types';
  import { rememberSettings } from '../screens/choices';
  import Create from '../screens/Create.svelte';
  import { texts } from '../texts/define';
  import { sitAt } from './sitting';

  let { page, isWay }: { page: CirclePage; isWay: boolean } = $props();

  const t = texts({
    way: ['常用玩法', 'A way of playing'],
    table: ['另开一桌', 'Another table'],
    name: ['给这桌起个名字（可以不填）', 'A name for the table, if you like'],
    save: ['存下这个玩法', 'Save this way'],
    forOthers: ['代开，我不坐', 'Open for others'],
    sit: ['开桌并入座', 'Open and sit'],
  });

  const task = new Task();
  const up = $derived(`/circle/${page.id}`);
  let name = $state('');
  let asked = { text: '', key: '' };

  async function open(settings: Settings, sits: boolean) {
    const body = { settings, name: name.trim(), is_way: isWay };
    // A second try at the same table makes no other.
    if (JSON.stringify(body) !== asked.text) asked = { text: JSON.stringify(body), key: newKey() };
    const { id } = await api<Created>('POST', `/circles/${page.id}/tables`, body, asked.key);
    rememberSettings(settings);
    if (sits) await sitAt(page, { id, code: null, settings }, { replace: true });
    else go(up, { replace: true });
  }
</script>

{#snippet fields()}
  <input
    type="text"
    aria-label={t.name}
    placeholder={t.name}
    bind:value={name}
    {@attach limitText(MAX_NAME)}
  />
{/snippet}

{#snippet actions(settings: Settings)}
  {#if !page.free && !isWay}<Cost {settings} />{/if}
  <button
    class={['button grow', { primary: isWay }]}
    disabled={task.busy}
    onclick={() => task.run(() => open(settings, false))}
  >
    {isWay ? t.save : t.forOthers}
  </button>
  {#if !isWay}
    <button
      class="button primary grow"
      disabled={task.busy}
      onclick={() => task.run(() => open(settings, true))}
    >
      {t.sit}
    </button>
  {/if}
{/snippet}

<Create circle={{ title: isWay ? t.way : t.table, up, free: page.free, fields, actions }} />
