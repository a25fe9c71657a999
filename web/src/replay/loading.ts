import { openGame } from '../games';
import { api } from '../protocol/api';
import type { Replay } from '../protocol/types';

/** A replay, once its game's texts are there too. With a file, it is one of that file's records. */
export async function loadReplay(path: string, file?: Blob): Promise<Replay> {
  const replay = await api<Replay>(file ? 'POST' : 'GET', path, file);
  await openGame(replay.rules);
  return replay;
}
