<!-- @component The create form's options on location and network. -->
<script lang="ts">
  import type { Settings } from '../protocol/types';
  import { texts } from '../texts/define';
  import { refusalText } from '../texts/refusals';
  import Choice from '../ui/Choice.svelte';
  import Switch from '../ui/Switch.svelte';
  import { canLocate } from './position';
  import { t as near } from './texts';

  let { settings = $bindable(), mayList }: { settings: Settings; mayList: boolean } = $props();

  const t = texts({
    refuse: ['防作弊：离得太近不能同桌', 'Refuse players who are close together'],
    refuseHelp: [
      '每个人都要共享位置，连同一个网络也不行。一家人在一起玩别开。',
      'Everyone must share their location, and use a network of their own. Leave it off at home.',
    ],
    require: ['必须共享位置', 'Require location'],
    requireHelp: ['不共享位置的人不能入座。', 'Nobody takes a seat without sharing theirs.'],
    list: ['显示在“附近的牌桌”', 'List under Tables nearby'],
    listHelp: ['50 公里内的陌生人也能找到并加入。', 'Strangers within 50 km can find the room and join.'],
    near: ['提醒距离', 'Warn within'],
    metres: [(n: number) => `${n} 米`, (n: number) => `${n} m`],
  });

  // A near pair can be refused only if both say where they are, so each switch may move the other.
  const needsLocation = $derived(settings.require_location || settings.refuse_close);

  function setRefusing(on: boolean) {
    settings.refuse_close = on;
    settings.require_location ||= on;
  }

  function setRequiring(on: boolean) {
    settings.require_location = on;
    settings.refuse_close &&= on;
  }
</script>

{#if canLocate}
  <Switch name={t.refuse} help={t.refuseHelp} bind:on={() => settings.refuse_close, setRefusing} />
  <Switch name={t.require} help={t.requireHelp} bind:on={() => needsLocation, setRequiring} />
  {#if mayList}<Switch name={t.list} help={t.listHelp} bind:on={settings.listed} />{/if}
  {#if needsLocation || settings.listed}<p class="note">{near.reason}</p>{/if}
  <Choice
    name={t.near}
    values={[100, 200, 500] as const}
    bind:value={settings.near_metres}
    label={t.metres}
  />
{:else}
  <p class="note">{refusalText('needs_https')}</p>
{/if}
