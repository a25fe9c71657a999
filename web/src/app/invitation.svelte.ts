/** What lets a newcomer in where the server is invite-only: the link by which they came. */

import { route } from './router.svelte';
import { recall, remember } from './storage';

const SERVERS = /^\/i\/([0-9A-Za-z]{4}(?:-[0-9A-Za-z]{4}){3})/;
const ROOMS_AND_CIRCLES = /^\/[rc]\/(\d{10}|\d{6})/;

const codeIn = (path: string) => (SERVERS.exec(path) ?? ROOMS_AND_CIRCLES.exec(path))?.[1];

// A newcomer may look around before choosing a name. The server's own invitation outlasts any room.
$effect.root(() => {
  $effect(() => {
    const code = codeIn(route.path);
    const hasServers = recall('invitation', '').includes('-');
    if (code && (SERVERS.test(route.path) || !hasServers)) remember('invitation', code);
  });
});

export const invitation = () => codeIn(route.path) ?? recall('invitation', '');
