<script lang="ts">
  import { prefs } from '../app/prefs.svelte';
  import type { RoomView } from '../protocol/types';
  import SoundSettings from '../sound/SoundSettings.svelte';
  import { common, spacedCode } from '../texts/common';
  import { texts } from '../texts/define';
  import { skipClaimsName } from '../texts/scores';
  import Dialog from '../ui/Dialog.svelte';
  import LanguageSwitch from '../ui/LanguageSwitch.svelte';
  import Switch from '../ui/Switch.svelte';
  import type { Live } from './live.svelte';
  import RulesCard from './RulesCard.svelte';

  interface Props {
    live: Live;
    room: RoomView;
    skipClaims: boolean;
    autoWin: boolean;
    onleave: () => void;
    onseats: () => void;
    onscores: () => void;
    onclose: () => void;
  }

  let {
    live,
    room,
    skipClaims = $bindable(),
    autoWin = $bindable(),
    onleave,
    onseats,
    onscores,
    onclose,
  }: Props = $props();

  const t = texts({
    large: ['大牌面', 'Large tiles'],
    autoWin: ['自动胡牌', 'Win automatically'],
    skipHelp: ['能胡、能杠时仍会问你。', 'You are still asked about wins and kongs.'],
    auto: ['托管', 'Auto-play'],
    pause: ['申请暂停', 'Ask to pause'],
    dissolve: ['申请解散', 'Ask to end'],
    leave: ['结束练习', 'End practice'],
    sure: ['就你一个人，点了就解散。', 'You are the only person here, so the match ends at once.'],
    giveUp: ['放弃挑战', 'Give up'],
    lastTry: [
      '放弃后，今天不能再挑战这个玩法，成绩也不进排名。只是想歇一会儿，回首页就好，牌局会等你。',
      'You will not be ranked, and cannot try this game again today. For a break, just go Home: the table waits for you.',
    ],
    scores: ['每局得分', 'Scores by hand'],
    seats: ['换人', 'Absent players'],
    quit: ['离开牌局', 'Leave the match'],
    quitting: [
      '离开后，电脑替你打完这一局，输赢仍算你的。之后的局不再算你的，位子可以让别人来坐。',
      'A bot finishes this hand for you, and it still counts as yours. Later hands do not, and anyone may take your seat.',
    ],
    quittingBetween: [
      '打完的局都算你的。离开后电脑先替着，位子可以让别人来坐。',
      'You keep the points of your hands. A bot holds your seat, and anyone may take it.',
    ],
    quitNow: ['确定离开', 'Leave'],
    notJoining: ['不坐了', 'Give up the seat'],
    stay: ['接着打', 'Keep playing'],
    giveUpNow: ['确定放弃', 'Give up today’s try'],
    end: ['确定解散', 'End the match'],
  });

  const inMatch = $derived(live.seat !== null && room.phase !== 'over');
  const alone = $derived(
    [...room.seats, ...room.successors].filter((each) => each && !each.bot).length === 1,
  );
  let confirming = $state<'leave' | 'dissolve' | null>(null);

  function then(action: () => void) {
    action();
    onclose();
  }

  const dissolve = () => then(() => live.send(['propose', 'dissolve']));
</script>

<Dialog title="{common.roomCode} {spacedCode(room.code)}" {onclose}>
  <RulesCard settings={room.settings} />
  {#if confirming === 'leave'}
    <p>{room.settings.challenge ? t.lastTry : room.phase === 'playing' ? t.quitting : t.quittingBetween}</p>
    <div class="row wrap">
      <button class="button primary grow" onclick={onclose}>{t.stay}</button>
      <button class="button danger grow" onclick={onleave}>
        {room.settings.challenge ? t.giveUpNow : t.quitNow}
      </button>
    </div>
  {:else if confirming}
    <p>{t.sure}</p>
    <button class="button danger" onclick={dissolve}>{t.end}</button>
  {:else if inMatch}
    <div class="row wrap">
      <button class="button grow" onclick={() => then(() => live.setAuto(true))}>{t.auto}</button>
      {#if room.settings.challenge}
        <button class="button danger grow" onclick={() => (confirming = 'leave')}>{t.giveUp}</button>
      {:else if room.settings.practice}
        <button class="button danger grow" onclick={onleave}>{t.leave}</button>
      {:else}
        <button class="button grow" onclick={() => then(() => live.send(['propose', 'pause']))}>
          {t.pause}
        </button>
        <button class="button danger grow" onclick={() => (alone ? (confirming = 'dissolve') : dissolve())}>
          {t.dissolve}
        </button>
      {/if}
    </div>
  {/if}
  {#if !confirming}
    <div class="row wrap">
      <button class="button small grow" onclick={onscores}>{t.scores}</button>
      {#if live.nextSeat !== null}
        <button class="button small grow" onclick={onleave}>{t.notJoining}</button>
      {:else if inMatch && !room.settings.practice}
        <button class="button small grow" onclick={onseats}>{t.seats}</button>
        {#if !alone}
          <button class="button small grow" onclick={() => (confirming = 'leave')}>{t.quit}</button>
        {/if}
      {/if}
    </div>
  {/if}
  <div>
    <SoundSettings />
    <Switch name={t.large} bind:on={prefs.largeTiles} />
    {#if inMatch}
      <Switch name={t.autoWin} bind:on={autoWin} />
      <Switch name={skipClaimsName()} help={t.skipHelp} bind:on={skipClaims} />
    {/if}
  </div>
  <div class="row">
    <a class="button small" href="/">{common.home}</a>
    <a class="button small" href="/guide">{common.guide}</a>
    <LanguageSwitch />
  </div>
</Dialog>
