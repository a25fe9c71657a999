<!-- @component "I am 外婆": a new phone says whose account it asks for. -->
<script lang="ts">
  import { account } from '../app/account.svelte';
  import { route } from '../app/router.svelte';
  import { limitText, MAX_NAME } from '../app/text';
  import { Task, tell } from '../app/toast.svelte';
  import { Refusal } from '../protocol/api';
  import type { Profile } from '../protocol/types';
  import { texts } from '../texts/define';
  import Avatar from '../ui/Avatar.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import OneField from '../ui/OneField.svelte';
  import { asking } from './asking.svelte';
  import { words } from './texts';

  let { code, seats, onclose }: { code: string; seats: (Profile | null)[]; onclose: () => void } = $props();

  const t = texts({
    who: ['你是哪一位？', 'Who are you?'],
    iAm: [(name: string) => `我是${name}`, (name: string) => `I am ${name}`],
    other: ['上面没有你，就填原来的名字：', 'If you are not among these, enter your name:'],
    help: ['填你原来的昵称，或者家里人对你的称呼。', 'Enter your nickname, or what the family calls you.'],
    name: ['原来的名字', 'Your name'],
    next: ['下一步', 'Next'],
    byCode: ['我有找回码', 'I have a recovery code'],
  });

  const task = new Task();
  const people = $derived(seats.flatMap((each) => (each?.name && !each.bot ? [each] : [])));

  function ask(name: string) {
    if (!name) return tell(t.help);
    task.run(() =>
      asking.ask(name, code).then(onclose, (error) => {
        throw error.code === 'not_found' ? new Refusal('wrong_invitation') : error;
      }),
    );
  }
</script>

<Dialog title={t.who} {onclose}>
  {#each people as profile (profile.name)}
    <button class="button person" onclick={() => ask(profile.name)}>
      <Avatar {profile} /><span class="clip">{t.iAm(profile.name)}</span>
    </button>
  {/each}
  <p>{people.length ? t.other : t.help}</p>
  <OneField label={t.name} action={t.next} onenter={ask} {@attach limitText(MAX_NAME)} />
  {#if account.me}<p class="note">{words.leftBehind(account.me.name)}</p>{/if}
  {#if route.path !== '/me'}<a class="button" href="/me">{t.byCode}</a>{/if}
</Dialog>

<style>
  .person {
    justify-content: flex-start;
    min-height: 56px;
    font-size: 1.15em;
    --avatar: 40px;
  }
</style>
