<!-- @component In the waiting room of a circle's table, in place of the room's own invitation. -->
<script lang="ts">
  import { copy } from '../app/copy';
  import { api } from '../protocol/api';
  import type { OwnCircle, RoomView } from '../protocol/types';
  import { nameOf } from '../texts/common';
  import { texts } from '../texts/define';
  import { callText, joined, lacking, t as words } from './texts';

  let { room }: { room: RoomView } = $props();

  const t = texts({
    starts: ['人齐了、都在线，就自动开打。', 'It starts by itself once it is full and everyone is here.'],
    awaited: [
      (names: string) => `等${names}回来就开打。`,
      (names: string) => `It starts when ${names} is back.`,
    ],
    look: ['看看圈里', 'See the circle'],
  });

  const id = $derived(room.settings.circle);
  const circles = api<OwnCircle[]>('GET', '/circles').catch(() => []);
  const seats = $derived(room.seats.map((profile) => profile && { profile, id: null }));
  const away = $derived(
    room.seats.filter((each, seat) => each && room.presence[seat] === 'away').map(nameOf),
  );
</script>

<div>
  <h2>{lacking(seats)}</h2>
  <p>{away.length && !seats.includes(null) ? t.awaited(joined(away)) : t.starts}</p>
</div>
<div class="row">
  {#await circles then own}
    {const link = $derived(own.find((each) => each.id === id)?.link)}
    {#if link && seats.includes(null)}
      <button
        class="button primary grow"
        onclick={() => copy(callText({ settings: room.settings, seats }, link))}
      >
        {words.call}
      </button>
    {/if}
  {/await}
  <a class="button grow" href="/circle/{id}">{t.look}</a>
</div>

<style>
  h2 {
    color: var(--gold);
    font-size: 1.8em;
  }
</style>
