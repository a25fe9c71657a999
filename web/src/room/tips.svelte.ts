import { prefs } from '../app/prefs.svelte';
import type { Prompt } from '../protocol/types';
import { texts } from '../texts/define';

const tips = texts({
  win: ['能胡了！点“胡”。', 'You can win! Press Win.'],
  ready: ['报听以后才能胡，但不能再换牌。', 'You must declare before you can win. Your hand is then locked.'],
  pass: ['这张牌你用得上。不要就点“过”。', 'You can use this discard. Press Pass to let it go.'],
  discard: [
    '点一下拿起牌，再点一下或向上滑打出。',
    'Tap a tile to raise it. Tap again, or flick it up, to discard.',
  ],
});

/** A short tip the first time that a practice hand asks each kind of thing. */
export function tipFor(prompt: () => Prompt | null): () => string | undefined {
  const topics = Object.keys(tips) as (keyof typeof tips)[];
  const topic = $derived(topics.find((verb) => prompt()?.[1][verb] && !prefs.tipsSeen.includes(verb)));
  $effect(() => {
    const [shown, asked] = [topic, prompt()];
    return () => {
      if (shown && asked) queueMicrotask(() => prompt() !== asked && prefs.tipsSeen.push(shown));
    };
  });
  return () => topic && tips[topic];
}
