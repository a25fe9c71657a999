<script lang="ts">
  import { common } from '../texts/common';
  import { pick } from '../texts/define';
  import { GAMES } from '../texts/games';
  import Choice from '../ui/Choice.svelte';

  let { game, onchange }: { game: string; onchange: (game: string) => void } = $props();
</script>

<Choice
  name={common.game}
  values={Object.keys(GAMES)}
  value={game}
  label={(id) => pick(GAMES[id].name)}
  help={pick(GAMES[game].blurb)}
  {onchange}
/>
