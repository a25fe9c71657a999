/** Plays voice clips, through an iPhone's silent switch. */

import { lengthOf, outletOnRequest, play, takeOf, type Take, type Volume } from '../sound/output';
import { holdAudioSession } from './audioSession';
import { decode } from './clips';

interface Playing {
  /** What the caller knows the sound by. */
  key: unknown;
  source: AudioBufferSourceNode;
  until: number;
}

let playing = $state.raw<Playing[]>([]);

export const isPlaying = (key: unknown) => playing.some((each) => each.key === key);

export const clipTake = (clip: Uint8Array) => takeOf(decode(clip));

/** Two who speak at once are heard one after the other. */
export function playNext(take: Take, out: GainNode, key: unknown): void {
  const now = out.context.currentTime;
  const at = Math.max(now, ...playing.map(({ until }) => until));
  const entry = { key, source: play(take, out, at), until: at + lengthOf(take) };
  const letGo = holdAudioSession('playback');
  playing = [...playing, entry];
  entry.source.onended = () => {
    playing = playing.filter((each) => each !== entry);
    letGo();
  };
}

export function stopPlaying(): void {
  for (const { source } of playing) source.stop();
  playing = [];
}

/** For a tap: it plays at once, in place of any other, even with sound off. */
export async function playNow(take: Take, volume: Volume, key?: unknown): Promise<void> {
  const out = await outletOnRequest(volume);
  stopPlaying();
  if (out) playNext(take, out, key);
}
