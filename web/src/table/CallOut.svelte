<!-- @component A call, large at its caller's seat. -->
<script lang="ts">
  import type { Call } from './calls';
  import { placed, type Layout } from './layout';
  import { callName } from './texts';

  let { call, layout, near }: { call: Call; layout: Layout; near: number } = $props();

  const area = $derived(call.seat === null ? layout.dial : layout.places[(call.seat + 4 - near) % 4].river);
</script>

{#key call}
  <div class="call" style={placed(area)} aria-hidden="true"><span>{callName(call.call)}</span></div>
{/key}

<style>
  .call {
    z-index: 5;
    display: flex;
    align-items: center;
    justify-content: center;
    pointer-events: none;
  }

  span {
    flex: none;
    padding: 0.25em 0.5em;
    background: radial-gradient(closest-side, rgb(40 12 0 / 92%) 55%, transparent);
    color: var(--gold);
    font: 4.4em / 1.1 var(--kai);
    text-shadow:
      0 2px 0 #8a3d00,
      0 0 14px #ff9d1e;
    white-space: nowrap;
    animation: call 0.22s ease-out;
  }

  span:lang(en) {
    padding: 0.6em;
    font-size: 2.2em;
    font-weight: 700;
  }

  @keyframes call {
    from {
      opacity: 0;
      transform: scale(2);
    }
  }
</style>
