<script lang="ts">
  import type { Snippet } from 'svelte';
  import Named from '../looks/Named.svelte';
  import type { Profile } from '../protocol/types';
  import { botLevel } from '../texts/common';
  import { pick } from '../texts/define';
  import Avatar from '../ui/Avatar.svelte';

  interface Props {
    seats: (Profile | null)[];
    /** Those that a person may take, whether empty or held by a bot. */
    free?: number[];
    notes?: (seat: number) => string;
    action?: Snippet<[seat: number]>;
  }

  let { seats, free = [], notes, action }: Props = $props();
</script>

<ol class="seats">
  {#each seats as profile, seat (seat)}
    <li class="row">
      {#if profile}
        <Avatar {profile} />
        <div class="grow">
          <Named {profile} />
          <div class="note">
            {#if free.includes(seat)}
              {pick(['暂时替着，有人来就让座', 'Holding the seat for anyone who comes'])}
            {:else}
              {profile.bot ? botLevel(profile.bot) : notes?.(seat)}
            {/if}
          </div>
        </div>
      {:else}
        <span class="empty"></span>
        <span class="grow note">{pick(['空位', 'Empty seat'])}</span>
      {/if}
      {@render action?.(seat)}
    </li>
  {/each}
</ol>

<style>
  ol {
    padding: 0;
    line-height: 1.2;
    --avatar: 38px;
  }

  li {
    min-height: 52px;
    border-top: 1px solid var(--line);
  }

  .empty {
    flex: none;
    width: var(--avatar);
    height: var(--avatar);
    border: 2px dashed var(--rim);
    border-radius: 50%;
  }
</style>
