<script lang="ts">
  let { name, help, on = $bindable() }: { name: string; help?: string; on: boolean } = $props();
</script>

<label class="row">
  <span class="grow">
    {name}{#if help}<span class="note">{help}</span>{/if}
  </span>
  <input type="checkbox" role="switch" bind:checked={on} />
</label>

<style>
  label {
    min-height: 40px;
    cursor: pointer;
  }

  .note {
    display: block;
  }

  input {
    flex: none;
    width: 52px;
    height: 30px;
    margin: 0;
    border-radius: 15px;
    appearance: none;
    background: radial-gradient(circle, #fff 11px, transparent 12px) 0 / 30px 30px no-repeat #55756a;
    transition: background 0.15s;
  }

  input:checked {
    background-color: #dc9c22;
    background-position: 100%;
  }
</style>
