<!-- @component The games by name alone. `GameCards` tells a newcomer what each is. -->
<script lang="ts">
  import { common } from '../texts/common';
  import { gameName, GAMES } from '../texts/games';
  import Choice from '../ui/Choice.svelte';

  let { game, onchange }: { game: string; onchange: (game: string) => void } = $props();
</script>

<Choice name={common.game} values={Object.keys(GAMES)} value={game} label={gameName} {onchange} />
