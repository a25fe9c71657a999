<!-- @component Shows the looks that were just collected, and offers to put them on. -->
<script lang="ts">
  import { account } from '../app/account.svelte';
  import { Task } from '../app/toast.svelte';
  import Sample from '../looks/Sample.svelte';
  import { texts } from '../texts/define';
  import Dialog from '../ui/Dialog.svelte';
  import { unwrapped } from './collecting.svelte';
  import PrizeLine from './PrizeLine.svelte';
  import { asLooks, wear } from './wearing';

  const t = texts({
    title: ['得到新装扮', 'Something new to wear'],
    later: ['先收着', 'Later'],
    wear: ['马上换上', 'Wear it now'],
  });

  const task = new Task();
  const close = () => (unwrapped.prize = null);
</script>

{#if unwrapped.prize}
  {const { looks } = $derived(unwrapped.prize)}
  <Dialog title={t.title} onclose={close}>
    <Sample looks={{ ...account.me?.looks, ...asLooks(looks) }} />
    <PrizeLine prize={unwrapped.prize} />
    <div class="row">
      <button class="button" onclick={close}>{t.later}</button>
      <button class="button primary grow" onclick={() => task.run(() => wear(looks).then(close))}>
        {t.wear}
      </button>
    </div>
  </Dialog>
{/if}
