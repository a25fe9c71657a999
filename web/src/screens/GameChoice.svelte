<script lang="ts">
  import { common } from '../texts/common';
  import { pick } from '../texts/define';
  import { GAMES } from '../texts/games';
  import Choice from '../ui/Choice.svelte';

  let {
    game,
    brief = false,
    onchange,
  }: { game: string; brief?: boolean; onchange: (game: string) => void } = $props();
</script>

<Choice
  name={common.game}
  values={Object.keys(GAMES)}
  value={game}
  label={(id) => pick(GAMES[id].name)}
  help={brief ? undefined : pick(GAMES[game].blurb)}
  {onchange}
/>
