<!-- @component A player's name, with their title beside it. The title gives way first. -->
<script lang="ts">
  import type { Profile } from '../protocol/types';
  import { nameOf } from '../texts/common';
  import Title from './Title.svelte';

  let { profile }: { profile: Profile | null } = $props();
</script>

<span class="named"><span class="clip">{nameOf(profile)}</span><Title looks={profile?.looks} /></span>

<style>
  .named {
    display: flex;
    flex-wrap: var(--named-wrap, nowrap);
    gap: 0 0.35em;
    align-items: center;
    min-width: 0;
  }
</style>
