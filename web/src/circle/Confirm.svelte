<!-- @component Asks before something that cannot be undone with a tap. -->
<script lang="ts">
  import { Task } from '../app/toast.svelte';
  import { common } from '../texts/common';
  import Dialog from '../ui/Dialog.svelte';

  interface Props {
    action: string;
    warning: string;
    work: () => Promise<unknown>;
    onclose: () => void;
  }

  let { action, warning, work, onclose }: Props = $props();

  const task = new Task();
</script>

<Dialog title={action} {onclose}>
  <p>{warning}</p>
  <div class="row wrap">
    <button class="button grow" onclick={onclose}>{common.cancel}</button>
    <button
      class="button danger grow"
      disabled={task.busy}
      onclick={() => task.run(() => work().then(onclose))}
    >
      {action}
    </button>
  </div>
</Dialog>
