import { tidyAddress } from './addresses';

history.replaceState(history.state, '', location.origin + tidyAddress(location));

export const route = $state({ path: location.pathname });

let hasMoved = false;

addEventListener('popstate', () => (route.path = location.pathname));

export function go(path: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', path);
  route.path = location.pathname;
  hasMoved ||= !replace;
  scrollTo(0, 0);
}

/** To the last screen of ours, or to a given one if this page was opened from outside. */
export function back(otherwise: string): void {
  if (hasMoved) history.back();
  else go(otherwise, { replace: true });
}

/** Follows a plain click on one of our own links without loading the page again. */
export function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const href = link?.getAttribute('href');
  if (!link || !href?.startsWith('/') || link.hasAttribute('download') || link.target) return;
  if (event.metaKey || event.ctrlKey || event.shiftKey) return;
  event.preventDefault();
  go(href);
}
