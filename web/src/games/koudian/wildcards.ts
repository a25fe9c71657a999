import type { Options } from '../shape';

/** Rooms from before there were wildcards lack the option. */
export const hasWildcards = ({ wild = 'none' }: Options) => wild !== 'none';
