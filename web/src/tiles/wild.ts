import { getContext, setContext } from 'svelte';

const KEY = Symbol('wild kinds');

/** Has every tile within a component marked as a wildcard if it is of one of these kinds. */
export const markWild = (kinds: () => string[]) => setContext(KEY, kinds);

export function wildTest(): (tile: string | null) => boolean {
  const kinds = getContext<(() => string[]) | undefined>(KEY);
  return (tile) => !!tile && !!kinds?.().includes(tile);
}
