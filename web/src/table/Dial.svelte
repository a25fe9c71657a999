<!-- @component The middle of the table: tiles left, the clock, and a bright edge toward the seat on turn. -->
<script lang="ts">
  import { secondsUntil } from '../app/clock';
  import { windName } from '../texts/tiles';
  import { t } from './texts';

  interface Props {
    left: number;
    deadline: number | null;
    side: number | null;
    wind: number | null;
  }

  let { left, deadline, side, wind }: Props = $props();

  const EDGES = ['0 -0.3em', '-0.3em 0', '0 0.3em', '0.3em 0'];
  const seconds = $derived(deadline === null ? null : secondsUntil(deadline));
</script>

<div class="dial" style:box-shadow={side === null ? 'none' : `inset ${EDGES[side]} 0 var(--gold)`}>
  <span>{t.left(left)}</span>
  {#if seconds !== null}<b class={{ urgent: seconds <= 5 }} role="timer">{seconds}</b>{/if}
  <span class={{ alone: seconds === null }}>{wind === null ? '' : windName(wind)}</span>
</div>

<style>
  .dial {
    display: grid;
    place-content: center;
    height: 100%;
    border-radius: 0.9em;
    background: var(--well);
    line-height: 1.2;
    text-align: center;
    white-space: nowrap;
  }

  span {
    min-height: 1.2em;
    font-size: 0.95em;
  }

  b {
    color: var(--gold);
    font-size: 2em;
    font-variant-numeric: tabular-nums;
    line-height: 1.05;
  }

  .urgent {
    color: #ff8d78;
  }

  .alone {
    color: var(--gold);
    font: 1.55em / 1.3 var(--kai);
    min-height: 1.3em;
  }
</style>
