<!-- @component Asks someone who has only practised, under no name, what the others should call her. -->
<script lang="ts">
  import { account } from '../app/account.svelte';
  import { limitText, MAX_NAME } from '../app/text';
  import { Task } from '../app/toast.svelte';
  import { common } from '../texts/common';
  import { texts } from '../texts/define';
  import Dialog from '../ui/Dialog.svelte';
  import OneField from '../ui/OneField.svelte';

  let { answer }: { answer: (goOn: boolean) => void } = $props();

  const t = texts({
    title: ['大家怎么称呼你？', 'What should they call you?'],
    why: ['起个名字，同桌的人才认得出你。', 'Choose a name, so that the table knows who you are.'],
    save: ['就叫这个', 'Go on'],
  });

  const task = new Task();

  async function save(name: string) {
    await account.change({ name });
    answer(true);
  }
</script>

<Dialog title={t.title} onclose={() => answer(false)}>
  <p>{t.why}</p>
  <OneField
    label={common.nickname}
    action={t.save}
    onenter={(name) => task.run(() => save(name))}
    {@attach limitText(MAX_NAME)}
  />
</Dialog>
