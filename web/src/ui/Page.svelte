<!-- @component The frame of every screen but the table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { common } from '../texts/common';
  import Icon from './Icon.svelte';
  import LanguageSwitch from './LanguageSwitch.svelte';

  interface Props {
    title: string;
    /** Two columns where there is room. */
    wide?: boolean;
    /** Where the back arrow leads. */
    up?: string;
    children: Snippet;
    footer?: Snippet;
  }

  let { title, wide = false, up = '/', children, footer }: Props = $props();
</script>

<main class={{ wide }}>
  <header class="row">
    <a class="icon-button" href={up} aria-label={up === '/' ? common.home : common.back}>
      <Icon name="back" />
    </a>
    <h1 class="grow clip" tabindex="-1" {@attach (heading) => heading.focus({ preventScroll: true })}>
      {title}
    </h1>
    <LanguageSwitch />
  </header>
  <div class="stack content">{@render children()}</div>
  {#if footer}<footer class="row wrap">{@render footer()}</footer>{/if}
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    min-height: 100vh;
    min-height: 100dvh;
    max-width: 36rem;
    margin: auto;
    padding: var(--safe);
    padding-bottom: 0;
  }

  header {
    gap: 0;
    padding: 4px 12px 4px 2px;
  }

  h1 {
    font-size: 1.2em;
  }

  .content {
    flex: 1;
    padding: 4px 12px 12px;
  }

  .content:last-child {
    padding-bottom: max(12px, env(safe-area-inset-bottom));
  }

  footer {
    position: sticky;
    bottom: 0;
    z-index: 1;
    padding: 10px 12px max(10px, env(safe-area-inset-bottom));
    border-radius: 16px 16px 0 0;
    background: #0a231b;
    box-shadow: 0 -2px 10px rgb(0 0 0 / 30%);
  }

  @media (min-width: 640px) and (orientation: landscape) {
    .wide {
      max-width: 60rem;
    }

    .wide .content {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: start;
    }
  }
</style>
