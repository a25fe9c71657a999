<!-- @component The player's circles, or the way to found one. It is in the first download. -->
<script lang="ts">
  import { account } from '../app/account.svelte';
  import { api } from '../protocol/api';
  import type { OwnCircle } from '../protocol/types';
  import { texts } from '../texts/define';
  import Icon from '../ui/Icon.svelte';

  let { onlyOwn = false }: { onlyOwn?: boolean } = $props();

  const t = texts({
    circle: ['亲友圈', 'Circle'],
    seated: [(n: number) => `${n} 人在桌上`, (n: number) => `${n} at its tables`],
    found: ['建个亲友圈', 'Found a circle'],
    why: ['一个链接，全家天天用', 'One link for the whole family'],
  });

  const hasAccount = $derived(!!account.me);
  let circles = $state.raw<OwnCircle[]>();

  // If they cannot be read, nothing is shown: to offer a new circle would say that there is none.
  async function load() {
    circles = hasAccount ? await api<OwnCircle[]>('GET', '/circles').catch(() => circles) : undefined;
  }

  $effect(() => void load());
</script>

<svelte:document onvisibilitychange={() => document.hidden || load()} />

{#snippet entry(href: string, name: string, note: string)}
  <a class="card row" {href}>
    <Icon name="people" />
    <span class="grow"><b class="clip">{name}</b> <span class="note">{note}</span></span>
    <Icon name="forward" />
  </a>
{/snippet}

{#each circles ?? [] as { id, name, seated } (id)}
  {@render entry(`/circle/${id}`, name, seated ? t.seated(seated) : t.circle)}
{/each}
{#if !onlyOwn && (account.isNewcomer || circles?.length === 0)}{@render entry('/circle', t.found, t.why)}{/if}

<style>
  a {
    gap: 12px;
    padding: 8px 8px 8px 14px;
    line-height: 1.25;
  }

  b {
    display: block;
  }
</style>
