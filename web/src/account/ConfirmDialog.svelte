<!-- @component Takes the number that a new phone shows. With no `players` to choose from, it gets this account. -->
<script lang="ts">
  import { explain, Task, tell } from '../app/toast.svelte';
  import type { PossiblePlayer, SignInPrompt } from '../protocol/types';
  import { texts } from '../texts/define';
  import Avatar from '../ui/Avatar.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { news } from './news.svelte';
  import { deviceName, words } from './texts';

  interface Props {
    prompt?: SignInPrompt;
    players?: PossiblePlayer[];
    onclose: () => void;
  }

  let { prompt, players = [], onclose }: Props = $props();

  const t = texts({
    says: [
      (name: string, device: string) => `有人说自己是“${name}”。设备：${device}`,
      (name: string, device: string) => `Someone says that they are “${name}”, on ${device}.`,
    ],
    who: ['这是哪一位？', 'Who is it?'],
    you: ['（我自己）', ' (me)'],
    own: [
      '确认后，那部手机就能用你的账号。不是你自己的手机，就不要填；别人发来的号码，也不要填。',
      'That phone will then have your account. Go on only if it is your own, and never enter a number that someone sent you.',
    ],
    member: [
      '确认后，那部手机就能用对方的账号。请当面或打电话问号码，认准是本人。',
      'That phone will then have their account. Ask for the number in person or by a call, and be sure who it is.',
    ],
    number: ['新手机上显示的 6 位号码', 'The 6 digits on the new phone'],
    short: ['号码是 6 位数字。', 'The number has 6 digits.'],
    confirm: ['确认', 'Confirm'],
    notMe: ['不是我，不理它', 'Not me: ignore it'],
    stranger: ['不认识，不理它', 'I do not know them: ignore it'],
    done: ['已确认，新手机马上就能用了', 'Confirmed. The new phone is signed in'],
  });

  const task = new Task();
  let chosenId = $state('');
  const chosen = $derived(players.length === 1 ? players[0] : players.find(({ id }) => id === chosenId));
  const isOwn = $derived(!players.length || !!chosen?.is_you);
  let typed = $state('');
  let problem = $state('');

  async function confirm() {
    const number = typed.normalize('NFKC').replace(/\D/g, '');
    problem = number.length === 6 ? '' : t.short;
    if (problem) return;
    try {
      await news.confirm({ number, player: isOwn || !chosen ? null : chosen.id }, prompt);
      onclose();
      tell(t.done);
    } catch (error) {
      problem = explain(error);
    }
  }

  function ignore(ignored: SignInPrompt) {
    news.dismiss(ignored);
    onclose();
  }
</script>

<Dialog title={words.confirm} {onclose}>
  <form class="stack" onsubmit={(event) => (event.preventDefault(), task.run(confirm))}>
    {#if prompt}<p>{t.says(prompt.name, deviceName(prompt.label))}</p>{/if}
    {#if players.length > 1}
      <select required aria-label={t.who} bind:value={chosenId}>
        <option value="" disabled>{t.who}</option>
        {#each players as { id, profile, is_you } (id)}
          <option value={id}>{profile.name}{is_you ? t.you : ''}</option>
        {/each}
      </select>
    {/if}
    {#if chosen}
      <p class="row">
        <Avatar profile={chosen.profile} /><b>{chosen.profile.name}{chosen.is_you ? t.you : ''}</b>
      </p>
    {/if}
    <p class="note">{isOwn ? t.own : t.member}</p>
    <div>
      <label for="number">{t.number}</label>
      <div class="row">
        <input id="number" type="text" inputmode="numeric" autocomplete="off" bind:value={typed} />
        <button class="button primary">{t.confirm}</button>
      </div>
    </div>
    {#if problem}<p class="error" role="alert">{problem}</p>{/if}
  </form>
  {#if prompt}
    <button class="button" onclick={() => ignore(prompt)}>{isOwn ? t.notMe : t.stranger}</button>
  {/if}
</Dialog>

<style>
  input {
    min-width: 0;
    padding: 0.3em 0;
    font-size: min(1.5em, 8vw);
    letter-spacing: 0.15em;
    text-align: center;
  }
</style>
