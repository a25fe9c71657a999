import { cubicOut } from 'svelte/easing';
import { prefersReducedMotion } from 'svelte/motion';
import type { TransitionConfig } from 'svelte/transition';
import { centre, type Box } from './layout';

/** Brings an element from a place on the table to where it now lies. */
export function arrive(node: HTMLElement, from: Box): TransitionConfig {
  const table = node.closest('.table')?.getBoundingClientRect();
  if (!table || prefersReducedMotion.current) return { duration: 0 };
  const [start, end] = [centre(from), centre(node.getBoundingClientRect())];
  const [x, y] = [table.x + start.x - end.x, table.y + start.y - end.y];
  return {
    duration: 260,
    easing: cubicOut,
    css: (_, left) => `z-index:3;transform:translate(${x * left}px,${y * left}px) scale(${1 + 0.5 * left})`,
  };
}
