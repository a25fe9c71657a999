<!-- @component A tap wears a look that is owned, and previews one that is not. -->
<script lang="ts">
  import { account } from '../app/account.svelte';
  import { Task } from '../app/toast.svelte';
  import { kindName, lookName } from '../looks/names';
  import Sample from '../looks/Sample.svelte';
  import Swatch from '../looks/Swatch.svelte';
  import type { Look, Wardrobe, WardrobeItem } from '../protocol/types';
  import { texts } from '../texts/define';
  import Icon from '../ui/Icon.svelte';
  import Fetched from './Fetched.svelte';
  import { achievementHelp, achievementName } from './goals';
  import { pageName } from './texts';
  import { asLooks, wear } from './wearing';

  const t = texts({
    help: [
      '点一下就换上。桌布只有你看得到，其余的同桌都看得到。',
      'Tap to wear. The cloth is for your own screen; everyone sees the rest.',
    ],
    locked: ['未获得', 'locked'],
    unlock: [
      (name: string, how: string) => `预览中。领取成就“${name}”可得：${how}。`,
      (name: string, how: string) => `A preview. It comes with the achievement “${name}”: ${how}.`,
    ],
  });

  const task = new Task();
  let tried = $state.raw<WardrobeItem>();
  const worn = $derived(account.me?.looks ?? {});

  const choices = (items: WardrobeItem[], kind: Look['kind']) => [
    { look: { kind, id: '' }, owned: true, achievement: '' },
    ...items.filter(({ look }) => look.kind === kind).sort((a, b) => Number(b.owned) - Number(a.owned)),
  ];

  function choose(item: WardrobeItem) {
    tried = item.owned ? undefined : item;
    if (item.owned) task.run(() => wear([item.look]));
  }
</script>

<Fetched title={pageName.looks} path="/me/looks">
  {#snippet children({ items }: Wardrobe)}
    <div class="card stack mirror">
      <Sample looks={{ ...worn, ...asLooks(tried ? [tried.look] : []) }} />
      <p class="note" role="status">
        {tried ? t.unlock(achievementName(tried.achievement), achievementHelp(tried.achievement)) : t.help}
      </p>
    </div>
    <div class="stack">
      {#each ['frame', 'back', 'cloth', 'title'] as const as kind (kind)}
        <section class="card stack">
          <h2>{kindName[kind]}</h2>
          <div class={['choices', kind]} role="group" aria-label={kindName[kind]}>
            {#each choices(items, kind) as item (item.look.id)}
              {const { look, owned } = $derived(item)}
              <button
                class={{ owned, tried: tried?.look === look }}
                aria-pressed={(worn[kind] ?? '') === look.id}
                onclick={() => choose(item)}
              >
                {#if kind !== 'title'}<Swatch {look} />{/if}
                <span class="row">
                  {#if !owned}<Icon name="lock" />{/if}{lookName(look)}
                </span>
                {#if !owned}<span class="unseen">{t.locked}</span>{/if}
              </button>
            {/each}
          </div>
        </section>
      {/each}
    </div>
  {/snippet}
</Fetched>

<style>
  .mirror {
    z-index: 1;
    gap: 6px;
    padding: 8px;
    box-shadow: 0 4px 12px rgb(0 0 0 / 45%);
  }

  @media (min-height: 500px), (min-width: 640px) {
    .mirror {
      position: sticky;
      top: max(4px, env(safe-area-inset-top));
    }
  }

  p {
    min-height: 2.9em;
    padding: 0 6px;
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.2rem, 1fr));
    gap: 6px;
    --swatch: 2.7rem;
  }

  .title {
    grid-template-columns: repeat(auto-fill, minmax(5.6rem, 1fr));
  }

  button {
    position: relative;
    display: grid;
    gap: 6px;
    place-items: center;
    min-height: 44px;
    padding: 8px 2px;
    border-radius: 11px;
    color: var(--muted);
    font-size: 0.8em;
    line-height: 1.2;
    scroll-margin-top: 12rem;
  }

  button .row {
    gap: 1px;
  }

  .owned {
    background: #1a4234;
    color: var(--text);
  }

  .tried {
    box-shadow: inset 0 0 0 2px var(--rim);
  }

  [aria-pressed='true'] {
    box-shadow: inset 0 0 0 2.5px var(--gold);
    color: var(--gold);
    font-weight: 700;
  }
</style>
