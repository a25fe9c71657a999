<!-- @component A task or an achievement: how far it has come, its prize, and the button that collects it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Task } from '../app/toast.svelte';
  import type { Goal } from '../protocol/types';
  import { texts } from '../texts/define';
  import Icon from '../ui/Icon.svelte';
  import { collect, isDue } from './collecting.svelte';
  import PrizeLine from './PrizeLine.svelte';

  interface Props {
    goal: Goal;
    name: string;
    help?: string;
    /** The route that collects it. */
    path: string;
    ondone: () => Promise<void>;
    children?: Snippet;
  }

  let { goal, name, help, path, ondone, children }: Props = $props();

  const t = texts({ collect: ['领取', 'Collect'], collected: ['已领取', 'Collected'] });

  const task = new Task();
</script>

<div class="row goal" role="group" aria-label={name}>
  <div class="grow">
    <h3>{name}</h3>
    {#if help}<p class="note">{help}</p>{/if}
    <PrizeLine prize={goal.prize} />
  </div>
  <div class="state">
    {#if isDue(goal)}
      <button
        class="button primary"
        disabled={task.busy}
        onclick={() => task.run(() => collect(path).finally(ondone))}
      >
        {t.collect}
      </button>
    {:else if goal.collected}
      <span class="row done"><Icon name="check" />{t.collected}</span>
    {:else}
      <span class="note">{goal.progress}/{goal.goal}</span>
      <span class="bar"><span style:width="{(100 * goal.progress) / goal.goal}%"></span></span>
    {/if}
    {@render children?.()}
  </div>
</div>

<style>
  .goal {
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }

  .state {
    display: grid;
    flex: none;
    gap: 4px;
    justify-items: center;
    min-width: 4.4em;
  }

  .done {
    gap: 2px;
    color: var(--good);
    font-size: 0.85em;
  }

  .bar {
    display: flex;
    width: 4em;
    height: 7px;
    overflow: hidden;
    border-radius: 4px;
    background: var(--line);
  }

  .bar span {
    background: var(--gold);
  }
</style>
