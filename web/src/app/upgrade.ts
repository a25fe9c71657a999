/** A page that was open during an upgrade loads itself again. The server holds all that matters. */

import { recall, remember } from './storage';

const ownBuild = document.querySelector('script[type=module]')?.getAttribute('src') ?? '';

export function noteServerBuild(build: string): void {
  const attempt = `${ownBuild} ${build}`;
  // Once only, in case a cache on the way goes on serving the old page.
  if (import.meta.env.DEV || build === ownBuild || recall('upgrade', '') === attempt) return;
  remember('upgrade', attempt);
  location.reload();
}

/** Imports a part of the client. If that fails, an upgrade has removed it or the network is down. */
export async function loadPart<Part>(load: () => Promise<Part>): Promise<Part> {
  try {
    return await load();
  } catch (error) {
    const page = await (await fetch('/', { cache: 'no-cache' })).text();
    const build = /<script [^>]*src="([^"]+)"/.exec(page)?.[1];
    if (build) noteServerBuild(build);
    throw error;
  }
}
