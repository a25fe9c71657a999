<!-- @component The button that goes on. Make it anew for each step, so that a double tap skips nothing. -->
<script lang="ts">
  let { label, onclick }: { label: string; onclick: () => void } = $props();
</script>

<button class="button primary" {onclick} {@attach (button) => button.focus({ preventScroll: true })}>
  {label}
</button>

<style>
  button {
    min-width: 6em;
    margin-right: 2px;
    font-size: calc(var(--unit) * 19 / var(--text-zoom));
  }
</style>
