<!-- @component Says that it is this player's turn, and how to discard. -->
<script lang="ts">
  import { texts } from '../texts/define';

  interface Props {
    raised: boolean;
    /** Something shares its row. */
    brief: boolean;
    /** There are hints, which share its row when the table is sideways. */
    crowded: boolean;
  }

  let { raised, brief, crowded }: Props = $props();

  const t = texts({
    brief: ['轮到你了', 'Your turn'],
    full: ['轮到你了，点两下出牌', 'Your turn: tap a tile twice'],
    again: ['再点一下打出', 'Tap again to discard'],
  });
</script>

<p class={{ brief, crowded }}>
  <span class="short">{t.brief}</span><span class="full">{raised ? t.again : t.full}</span>
</p>

<style>
  p {
    flex: none;
    margin: 0 auto;
    padding: 0.35em 0.9em;
    border-radius: 2em;
    background: var(--gold-fill);
    box-shadow: 0 0 14px rgb(255 216 102 / 70%);
    color: var(--on-gold);
    font-size: calc(var(--unit) * 18 / var(--text-zoom));
    font-weight: 700;
    line-height: 1.3;
    white-space: nowrap;
  }

  /* Over the middle of the hand. */
  :global(.table:not(.upright)) p:not(.brief, .crowded) {
    margin-right: calc((var(--dock) + var(--indent)) / 2 - 6em);
  }

  .short,
  .brief .full,
  :global(.table:not(.upright)) .crowded .full {
    display: none;
  }

  .brief .short,
  :global(.table:not(.upright)) .crowded .short {
    display: inline;
  }
</style>
