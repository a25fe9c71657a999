<!-- @component Names what keeps this viewer from playing, and leads to its remedy. -->
<script lang="ts">
  import { timeUntil } from '../app/clock';
  import type { RoomView } from '../protocol/types';
  import { nameOf } from '../texts/common';
  import { texts } from '../texts/define';
  import Icon from '../ui/Icon.svelte';
  import { firstIdle, type Holdup } from './holdup';
  import type { Live } from './live.svelte';

  let { live, room, holdup, onclick }: { live: Live; room: RoomView; holdup: Holdup; onclick: () => void } =
    $props();

  const t = texts({
    paused: [(time: string) => `暂停中 ${time}`, (time: string) => `Paused, ${time}`],
    away: [(name: string) => `${name}离线了，怎么办？`, (name: string) => `${name} is away`],
    overdue: ['等太久了？', 'Waiting too long?'],
    free_seat: ['有空位，入座', 'Take the free seat'],
    awaiting: ['位子留好了，下一局上桌', 'You play from the next hand'],
  });

  const words = $derived.by(() => {
    if (holdup === 'paused') return t.paused(timeUntil(live.localTime(room.paused_until ?? 0)));
    if (holdup === 'away') return t.away(nameOf(room.seats[firstIdle(room.absent, room, live.seat) ?? 0]));
    return t[holdup];
  });
</script>

<button class={['button', { primary: holdup !== 'awaiting' }]} {onclick}>
  <span class="clip">{words}</span><Icon name="forward" />
</button>

<style>
  button {
    flex: 0 1 auto;
    min-width: 0;
    max-width: 100%;
    padding-right: 0.5em;
    font-variant-numeric: tabular-nums;
  }
</style>
