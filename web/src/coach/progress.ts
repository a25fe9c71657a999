/** The lessons that have been finished on this phone. No account is involved. */

import { recall, remember } from '../app/storage';

const finished = () => recall<Record<string, boolean>>('lessons', {});

export const isFinished = (game: string, lesson: string) => !!finished()[`${game}/${lesson}`];

export function markFinished(game: string, lesson: string): void {
  remember('lessons', { ...finished(), [`${game}/${lesson}`]: true });
}
