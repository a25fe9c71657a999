<!-- @component A form of one text field and its button. Other attributes go to the field. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    action: string;
    value?: string;
    onenter: (text: string) => void;
  }

  let { label, action, value = '', onenter, ...more }: Props = $props();
</script>

<form class="row" onsubmit={(event) => (event.preventDefault(), onenter(value.trim()))}>
  <input type="text" autocomplete="off" aria-label={label} placeholder={label} {...more} bind:value />
  <button class="button">{action}</button>
</form>
