<!-- @component Tells of a device that has come to this account, and offers to undo that. -->
<script lang="ts">
  import { account } from '../app/account.svelte';
  import { Task, tell } from '../app/toast.svelte';
  import type { NewDevice } from '../protocol/types';
  import { texts } from '../texts/define';
  import { when } from '../texts/times';
  import Dialog from '../ui/Dialog.svelte';
  import { news } from './news.svelte';
  import { deviceName, howItCame } from './texts';

  let { device, onclose }: { device: NewDevice; onclose: () => void } = $props();

  const t = texts({
    title: ['是你自己登录的吗？', 'Was this you?'],
    mine: ['是我', 'Yes, it was me'],
    undo: ['不是我，让它下线', 'Not me: sign it out'],
    undone: ['已经让它下线了', 'It has been signed out'],
    owner: [
      '不想让圈主再帮你确认，可以在亲友圈的“成员”里关掉。',
      'Under Members in your circle, you can stop its owner from confirming for you.',
    ],
    help: [
      '让它下线，在它之后登录的设备也会一起下线，它们生成的找回码会作废。',
      'Signing it out also signs out any device that came after it, and voids a recovery code that they made.',
    ],
  });

  const task = new Task();

  function accept() {
    news.dismiss(device);
    onclose();
  }

  async function undo() {
    await news.undo(device.id);
    onclose();
    tell(t.undone);
    await account.refresh();
  }
</script>

<Dialog title={t.title} {onclose}>
  <div>
    <b>{deviceName(device.label)}</b>
    <p>{when(device.at)}</p>
    <p>{howItCame(device)}</p>
  </div>
  <button class="button primary" onclick={accept}>{t.mine}</button>
  <button class="button danger" onclick={() => task.run(undo)}>{t.undo}</button>
  <p class="note">{t.help}</p>
  {#if device.way === 'owner'}<p class="note">{t.owner}</p>{/if}
</Dialog>
