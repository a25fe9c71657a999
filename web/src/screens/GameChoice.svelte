<script lang="ts">
  import { textsOf } from '../games';
  import { common } from '../texts/common';
  import { pick } from '../texts/define';
  import { gameName, GAMES } from '../texts/games';
  import Choice from '../ui/Choice.svelte';

  let {
    game,
    brief = false,
    onchange,
  }: { game: string; brief?: boolean; onchange: (game: string) => void } = $props();

  const blurb = $derived(brief ? undefined : textsOf(game)?.blurb);
</script>

<Choice
  name={common.game}
  values={Object.keys(GAMES)}
  value={game}
  label={gameName}
  help={blurb && pick(blurb)}
  {onchange}
/>
