/** Speaks calls and tile names. */

import { prefs } from '../app/prefs.svelte';
import type { HandEvent, RoomView, View } from '../protocol/types';
import { decode } from '../talk/clips';
import { isMuted } from '../talk/mutes.svelte';
import { cuesFor, type Cue } from './cues';
import { clack, fanfare, meldClack } from './effects';
import { lengthOf, outlet, play, takeOf, type Take, type Volume } from './output';
import { heldVoice } from './recorded';
import { shippedTake } from './shipped';

/** The words of the latest news, with their times. */
let lined: { source: AudioBufferSourceNode; at: number; until: number }[] = [];
let isSameNews = false;

/** The id of the recordings that this listener hears for a seat. */
export const voiceIdOf = (room: RoomView, seat: number) =>
  prefs.dialects && !isMuted(room, seat) ? room.voices[seat] : null;

function takeFor({ seat, words }: Cue, room?: RoomView): Take | undefined {
  const own = room && seat !== null ? heldVoice(voiceIdOf(room, seat)) : undefined;
  const recording = words.map((word) => own?.get(word)).find(Boolean);
  return recording ? takeOf(decode(recording)) : words.map((word) => shippedTake(word, seat)).find(Boolean);
}

/** Words that arrive together are said in turn. Later ones drop those that have not begun, so none lags. */
export function say(cue: Cue, room?: RoomView, volume: Volume = 'callVolume'): void {
  const out = outlet(volume);
  const take = out && takeFor(cue, room);
  if (!take) return;
  const now = out.context.currentTime;
  if (!isSameNews) {
    for (const { source, at } of lined) if (at > now) source.stop();
    [lined, isSameNews] = [[], true];
    queueMicrotask(() => (isSameNews = false));
  }
  const at = Math.max(now, ...lined.map(({ until }) => until));
  lined.push({ source: play(take, out, at), at, until: at + lengthOf(take) });
}

/** An event's noise and words. Without a room, as in a replay, the shipped voices speak. */
export function announce(event: HandEvent, view: View, game: string, room?: RoomView): void {
  const cues = cuesFor(event, view, game);
  if (event[0] === 'discard' || event[0] === 'declare') clack();
  if (event[0] === 'meld') meldClack();
  if (event[0] === 'win' || (event[0] === 'end' && event[1].winner !== null && cues.length)) fanfare();
  for (const cue of cues) say(cue, room);
}
