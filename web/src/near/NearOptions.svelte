<!-- @component The create form's options on location and network. -->
<script lang="ts">
  import type { Settings } from '../protocol/types';
  import { texts } from '../texts/define';
  import { refusalText } from '../texts/refusals';
  import Choice from '../ui/Choice.svelte';
  import Switch from '../ui/Switch.svelte';
  import { canLocate } from './position';
  import { t as near } from './texts';

  let { settings = $bindable() }: { settings: Settings } = $props();

  const t = texts({
    refuse: ['拒绝近距离和同 IP', 'Refuse near or same-address pairs'],
    refuseHelp: [
      '不开就只提醒。一家人在一起玩别开。',
      'Otherwise they only get a warning. Leave it off at home.',
    ],
    require: ['必须共享位置', 'Require location'],
    requireHelp: ['不共享位置的人不能入座。', 'Nobody takes a seat without sharing theirs.'],
    list: ['显示在“附近的牌桌”', 'List under Tables nearby'],
    listHelp: ['50 公里内的陌生人也能找到并加入。', 'Strangers within 50 km can find the room and join.'],
    near: ['多近算近', 'What counts as near'],
    metres: [(n: number) => `${n} 米`, (n: number) => `${n} m`],
  });
</script>

<Switch name={t.refuse} help={t.refuseHelp} bind:on={settings.refuse_close} />
{#if canLocate}
  <Switch name={t.require} help={t.requireHelp} bind:on={settings.require_location} />
  <Switch name={t.list} help={t.listHelp} bind:on={settings.listed} />
  {#if settings.require_location || settings.listed}<p class="note">{near.reason}</p>{/if}
  <Choice
    name={t.near}
    values={[100, 200, 500] as const}
    bind:value={settings.near_metres}
    label={t.metres}
  />
{:else}
  <p class="note">{refusalText('needs_https')}</p>
{/if}
