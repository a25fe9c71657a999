<!-- @component One of a few values, as a row of radio buttons. -->
<script lang="ts" generics="Value">
  interface Props {
    name: string;
    values: readonly Value[];
    value: Value | undefined;
    label: (value: Value) => string;
    help?: string;
    tag?: string;
    onchange?: (value: Value) => void;
  }

  let { name, values, value = $bindable(), label, help, tag, onchange }: Props = $props();

  const id = $props.id();

  function choose(each: Value) {
    if (onchange) onchange(each);
    else value = each;
  }
</script>

<fieldset aria-describedby={help ? id : undefined}>
  <legend>
    {name}
    {#if tag}<small>{tag}</small>{/if}
  </legend>
  <div class={['row wrap', { many: values.length > 4, odd: values.length % 3 === 1 }]}>
    {#each values as each (each)}
      <label class="grow">
        <input type="radio" name={id} checked={each === value} onchange={() => choose(each)} />
        <span>{label(each)}</span>
      </label>
    {/each}
  </div>
  {#if help}<p class="note" {id}>{help}</p>{/if}
</fieldset>

<style>
  legend {
    margin-bottom: 4px;
    padding: 0;
    font-weight: 600;
  }

  small {
    margin-left: 0.3em;
    color: var(--muted);
    font-size: 0.72em;
    font-weight: 400;
  }

  .row {
    gap: 6px;
  }

  label {
    position: relative;
    max-width: 100%;
  }

  .many > label.grow {
    flex-basis: 28%;
  }

  /* One alone in the last row of three joins the row before it. */
  .many.odd > label.grow:nth-last-child(-n + 4) {
    flex-basis: 21%;
  }

  .many span:lang(en) {
    font-size: 0.9em;
  }

  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }

  span {
    display: grid;
    place-items: center;
    min-height: 44px;
    padding: 0 0.35em;
    border-radius: 11px;
    background: #1a4234;
    line-height: 1.2;
    text-align: center;
  }

  input:checked + span {
    background: var(--gold);
    color: var(--on-gold);
    font-weight: 600;
  }

  input:focus-visible + span {
    outline: 3px solid #fff;
  }

  p {
    margin-top: 4px;
  }
</style>
