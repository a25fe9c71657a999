import type { Game, Problem } from './types';

export class Refusal extends Error {
  constructor(
    readonly code: string,
    message = code,
  ) {
    super(message);
  }
}

const PATIENCE = 20_000;

/** For a request that makes something. Sent again with the same key, it makes nothing new. */
export const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );

export async function api<T>(method: string, path: string, body?: object, key?: string): Promise<T> {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE);
  try {
    const sent = body instanceof Blob ? body : JSON.stringify(body);
    const headers = key ? { 'Idempotency-Key': key } : undefined;
    const response = await fetch(`/api${path}`, { method, headers, body: sent, signal: giveUp.signal });
    const answer = await response.json();
    if (response.ok) return answer;
    throw new Refusal((answer as Problem).error, (answer as Problem).message);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('offline');
  } finally {
    clearTimeout(timer);
  }
}

let games: Game[] | undefined;

export async function loadGames(): Promise<Game[]> {
  return (games ??= await api<Game[]>('GET', '/games'));
}
