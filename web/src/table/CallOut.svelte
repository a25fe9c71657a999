<!-- @component A call. It lands on its caller's badge, where it hides no tile. -->
<script lang="ts">
  import { placed, type Box } from './box';
  import { callName } from './texts';

  let { call, area }: { call: string; area: Box } = $props();

  const word = $derived(callName(call));
  // A Latin letter takes a little over half the width of a character.
  const letters = $derived(/^[ -~]*$/.test(word) ? Math.min(word.length, 7) * 0.6 : word.length);
  const size = $derived(Math.min(area.height * 0.86, (area.width - 6) / letters));
</script>

<div class="call" data-call={call} style={placed(area)} style:--size="{size}px" aria-hidden="true">
  {word}
</div>

<style>
  .call {
    z-index: 2;
    display: flex;
    align-items: center;
    justify-content: center;
    border-radius: calc(var(--unit) * 14);
    background: radial-gradient(#fff0b8, #f0b23a);
    box-shadow: 0 0 16px 2px rgb(255 200 60 / 70%);
    color: #8a1a08;
    font: 700 calc(var(--size) / var(--text-zoom)) / 1 var(--kai);
    font-synthesis: none;
    text-align: center;
    animation: land 0.26s cubic-bezier(0.3, 1.3, 0.6, 1);
  }

  [data-call='win'],
  [data-call='self_draw'] {
    background: radial-gradient(#ee5a3e, #ad1f0e);
    color: #fff3c4;
  }

  @keyframes land {
    from {
      opacity: 0;
      transform: scale(2.4);
    }
  }
</style>
