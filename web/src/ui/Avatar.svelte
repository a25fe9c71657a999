<script lang="ts">
  import Frame from '../looks/Frame.svelte';
  import type { Profile } from '../protocol/types';
  import { avatarColour, avatarSign, photoAddress } from './avatars';

  let { profile }: { profile: Profile | null } = $props();
</script>

<span class={['avatar', { bot: profile?.bot }]} style:background={avatarColour(profile)} aria-hidden="true">
  <span>{avatarSign(profile)}</span>
  {#if profile?.photo}
    <!-- As a background, a photo that is slow or gone leaves the sign beneath it. -->
    <i style:background-image="url({photoAddress(profile.photo)})"></i>
  {/if}
  {#if profile?.looks?.frame}<Frame frame={profile.looks.frame} />{/if}
</span>

<style>
  .avatar {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--avatar, 2.3em);
    height: var(--avatar, 2.3em);
    border-radius: 50%;
    color: #fff;
    font-weight: 700;
    line-height: 1;
  }

  .avatar span {
    font-size: calc(var(--avatar, 2.3em) * 0.52);
  }

  i {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background-size: cover;
  }

  .bot {
    border-radius: 28%;
  }
</style>
