<!-- @component One of the large pictures that lead to a table. It is a link if it has an address. -->
<script lang="ts">
  import Scene, { type SceneName } from './Scene.svelte';

  interface Props {
    scene: SceneName;
    title: string;
    note: string;
    href?: string;
    onclick?: () => void;
  }

  let { scene, title, note, href, onclick }: Props = $props();
</script>

{#snippet face()}
  <span class="picture"><Scene name={scene} /></span>
  <span class="words"><b>{title}</b> <small>{note}</small></span>
{/snippet}

{#if href}
  <a class="door {scene}" {href}>{@render face()}</a>
{:else}
  <button class="door {scene}" aria-haspopup="dialog" {onclick}>{@render face()}</button>
{/if}

<style>
  .door {
    display: flex;
    flex-direction: column;
    align-items: stretch;
    padding: 6px 6px 10px;
    border-radius: 20px;
    background: radial-gradient(circle at 50% 32%, var(--light), var(--dark) 78%);
    box-shadow:
      inset 0 0 0 1.5px rgb(255 226 150 / 60%),
      inset 0 -5px 0 rgb(0 0 0 / 22%),
      0 4px 10px rgb(0 0 0 / 40%);
    color: #fff;
    text-align: center;
    text-decoration: none;
  }

  .door:active {
    transform: translateY(2px);
    filter: brightness(1.12);
  }

  .create {
    --light: #e8653c;
    --dark: #962013;
  }

  .join {
    --light: #4a8fdc;
    --dark: #1b3f86;
  }

  .practise {
    --light: #9a72d4;
    --dark: #48307f;
  }

  .picture {
    position: relative;
    flex: 1;
    min-height: 64px;
  }

  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    line-height: 1.25;
  }

  b {
    color: #fff3c9;
    font-size: 1.4em;
    text-shadow: 0 2px 2px rgb(0 0 0 / 40%);
  }

  b:lang(en) {
    font-size: 1.1em;
  }

  small {
    font-size: 0.82em;
  }

  /* A low band under the other doors. */
  .learn {
    --light: #c9861a;
    --dark: #7d4a08;
    flex-direction: row;
    grid-column: 1 / -1;
    gap: 8px;
    justify-content: center;
    padding: 2px 10px 5px;
    border-radius: 16px;
    background: radial-gradient(circle at 20% 40%, var(--light), var(--dark) 45%);
  }

  .learn .picture {
    flex: 0 1 64px;
    min-height: 42px;
  }

  .learn .words {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
    align-items: baseline;
    justify-content: center;
  }

  .learn b:lang(zh) {
    font-size: 1.25em;
  }

  @media (orientation: portrait), (max-width: 559.9px) {
    .create {
      flex-direction: row-reverse;
      grid-column: 1 / -1;
      background: radial-gradient(circle at 72% 45%, var(--light), var(--dark) 72%);
    }

    .create .picture {
      min-height: 88px;
    }

    .create .words {
      width: 45%;
      padding-left: 8px;
    }

    .create b {
      font-size: 1.75em;
    }

    .create b:lang(en) {
      font-size: 1.35em;
    }
  }
</style>
