<!-- @component Takes a room's or a circle's code from a large number pad, a keyboard or a pasted link. -->
<script lang="ts">
  import { addressIn } from '../app/addresses';
  import { go } from '../app/router.svelte';
  import { texts } from '../texts/define';
  import Dialog from '../ui/Dialog.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const t = texts({
    title: ['加入房间', 'Join a room'],
    code: ['房号或圈号', 'Room or circle code'],
    lengths: ['房号是六位数字，圈号是十位。', 'A room code has six digits, and a circle’s has ten.'],
    erase: ['删除', 'Delete'],
    join: ['加入', 'Join'],
  });

  const LONGEST_CODE = 10;

  let typed = $state('');
  let refused = $state<string>();
  // The pad replaces a pasted link, which nobody would mend digit by digit.
  const digits = $derived(/^[\d\s]*$/.test(typed) ? typed.replace(/\s/g, '') : '');

  function join(event: Event) {
    event.preventDefault();
    const address = addressIn(typed);
    if (address) go(address);
    else refused = typed;
  }

  /** Leaves the focus in the field, so that a keyboard can go on where the pad stopped. */
  const keepFocus = (event: Event) => event.preventDefault();
</script>

{#snippet key(label: string, next: () => string, kind = 'digit')}
  <button type="button" class={kind} onmousedown={keepFocus} onclick={() => (typed = next())}>{label}</button>
{/snippet}

{#snippet digit(figure: string)}
  {@render key(figure, () => (digits + figure).slice(0, LONGEST_CODE))}
{/snippet}

<Dialog title={t.title} {onclose}>
  <form onsubmit={join}>
    <div class="stack">
      <!-- svelte-ignore a11y_autofocus (it is in a dialog) -->
      <input
        type="text"
        class={{ digits }}
        inputmode="none"
        autocomplete="off"
        autofocus
        aria-label={t.code}
        aria-describedby="code-lengths"
        placeholder={t.code}
        bind:value={typed}
      />
      {#if refused === typed}
        <p id="code-lengths" class="note error" role="alert">{t.lengths}</p>
      {:else}
        <p id="code-lengths" class="note">{t.lengths}</p>
      {/if}
      <span class="unseen" aria-live="polite">{[...digits].join(' ')}</span>
    </div>
    <div class="pad">
      {#each '123456789' as figure (figure)}{@render digit(figure)}{/each}
      {@render key(t.erase, () => digits.slice(0, -1), 'erase')}
      {@render digit('0')}
      <button class="join" onmousedown={keepFocus}>{t.join}</button>
    </div>
  </form>
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    align-items: center;
    text-align: center;
  }

  input[type='text'] {
    height: 3.6rem;
    padding: 0 4px;
    text-align: center;
  }

  .digits {
    color: var(--gold);
    font-size: min(2.1rem, 7.4vw);
    font-weight: 700;
    letter-spacing: 0.08em;
  }

  .pad {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 8px;
  }

  button {
    min-height: clamp(48px, 10vh, 76px);
    border-radius: 12px;
    box-shadow: inset 0 -4px 0 rgb(0 0 0 / 22%);
    font-weight: 700;
    line-height: 1;
    -webkit-user-select: none;
    user-select: none;
  }

  button:active {
    transform: translateY(2px);
    filter: brightness(0.88);
  }

  .digit {
    background: linear-gradient(#fffefa, #f1ecda);
    box-shadow:
      inset 0 -4px 0 var(--back-low),
      inset 0 -7px 0 #d6d0bb;
    color: #1b2238;
    font-size: 1.9em;
  }

  .erase {
    background: var(--line);
  }

  .join {
    background: var(--gold-fill);
    color: var(--on-gold);
    font-size: 1.2em;
  }

  @media (orientation: landscape) and (max-height: 520px) {
    form {
      grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
    }

    .digits {
      font-size: 1.45rem;
      letter-spacing: 0.02em;
    }

    button {
      min-height: 15vh;
    }
  }
</style>
