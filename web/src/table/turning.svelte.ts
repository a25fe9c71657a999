import { innerHeight, innerWidth } from 'svelte/reactivity/window';
import { recall, remember } from '../app/storage';
import './turning.css';

let wanted = $state(recall('turned', false));

/** WeChat and locked phones do not rotate a page, so the table can turn the page by itself. */
export const turning = {
  get isPossible() {
    return (innerHeight.current ?? 0) > (innerWidth.current ?? 0);
  },
  get isTurned() {
    return wanted && this.isPossible;
  },
  toggle() {
    wanted = !wanted;
    remember('turned', wanted);
  },
};

/** An effect that keeps the page turned while it should be. */
export function turnPage() {
  if (!turning.isTurned) return;
  const { classList, style } = document.documentElement;
  classList.add('turned');
  // On iOS 100vh reaches beneath the browser's bars.
  style.setProperty('--page-height', `${innerHeight.current}px`);
  return () => classList.remove('turned');
}
