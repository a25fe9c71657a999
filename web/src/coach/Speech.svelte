<!-- @component The coach's words in the dock, as large as will fit. -->
<script lang="ts">
  let { words }: { words: string } = $props();

  /** In the table's units. Words that are too long even for the least scroll. */
  const [LARGEST, LEAST] = [24, 13];

  /** A number stays on one line with the word after it. */
  const unbroken = $derived(words.replace(/(\d) /g, '$1\u00a0'));

  let room = $state({ width: 0, height: 0 });

  function fit(slip: HTMLElement) {
    void [words, room.width, room.height];
    let size = LARGEST;
    do slip.style.setProperty('--size', `${size}`);
    while (slip.scrollHeight > slip.clientHeight && --size >= LEAST);
    slip.scrollTop = 0;
  }
</script>

<div bind:clientWidth={room.width} bind:clientHeight={room.height}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be in reach of the keyboard) -->
  <p class="slip speech" id="question" role="status" tabindex="0" {@attach fit}>{unbroken}</p>
</div>

<style>
  div {
    display: flex;
    flex: 1;
    width: 0;
    height: 100%;
  }

  p.slip.speech {
    display: grid;
    flex: 1;
    align-items: center;
    padding: 3px 0.45em;
    font-size: calc(var(--unit) * var(--size) / var(--text-zoom));
    font-weight: 600;
    line-height: 1.25;
    outline-offset: -3px;
  }

  p.slip.speech:lang(en) {
    font-weight: 400;
    line-height: 1.15;
  }
</style>
