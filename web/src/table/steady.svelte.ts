import { untrack } from 'svelte';

/**
 * A copy of a value that changes only when its content does. Whatever reads a derived value is checked again
 * after every message from the room, and for a hundred tiles that check is most of the cost of a move.
 */
export function steady<Value>(read: () => Value): () => Value {
  let value = $state.raw(untrack(read));
  $effect.pre(() => {
    const next = read();
    if (JSON.stringify(next) !== JSON.stringify(untrack(() => value))) value = next;
  });
  return () => value;
}
