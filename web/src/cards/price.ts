import { today } from '../app/today.svelte';

/** What the screen says that a match costs now. A host is never charged more. */
export const priceOf = (usualCost: number) => (today.view?.free_until ? 0 : usualCost);
