import { explain, tell } from '../app/toast.svelte';
import { api, Refusal } from '../protocol/api';
import type { Profile, RoomView, Said } from '../protocol/types';
import type { Live } from '../room/live.svelte';
import { outlet } from '../sound/output';
import { loadShipped } from '../sound/shipped';
import { say } from '../sound/speech';
import { common } from '../texts/common';
import { pick } from '../texts/define';
import { RATE } from './clips';
import { isMuted } from './mutes.svelte';
import { EMOJI, PHRASES } from './phrases';
import { clipTake, playNext } from './player.svelte';

export interface Remark {
  number: number;
  seat: number;
  /** Kept, since a rematch changes the seats. */
  speaker: Profile | null;
  showing: boolean;
  text?: string;
  large?: boolean;
  clip?: Uint8Array;
  /** A clip that came while this phone was silent. */
  unheard?: boolean;
}

const SHOWN = 4500;
const SHOWN_UNHEARD = 15_000;
const KEPT = 50;

/** What is said in a room. It lasts only while this page is open. */
export class Talk {
  remarks = $state<Remark[]>([]);
  /** Clips that a cut in the network has held back. */
  #unsent: Blob[] = [];
  #count = 0;

  constructor(readonly live: Live) {
    live.listen((news) => {
      const { room } = live;
      if (!room || (news[0] !== 'said' && news[0] !== 'clip') || isMuted(room, news[1])) return;
      if (news[0] === 'said') this.#hear(news, room);
      else this.#hearClip(news[1], news[2]);
    });
  }

  async sendClip(clip: Blob): Promise<void> {
    try {
      await api('POST', `/rooms/${this.live.code}/clips`, clip);
    } catch (error) {
      const isCutOff = error instanceof Refusal && error.code === 'offline' && !this.live.connected;
      if (isCutOff) this.#unsent.push(clip);
      tell(isCutOff ? common.queued : explain(error));
    }
  }

  sendHeldClips(): void {
    this.#unsent.splice(0).forEach((clip) => this.sendClip(clip));
  }

  #hear([, seat, kind, content]: Said, room: RoomView): void {
    if (kind === 'text') this.#show(seat, { text: content });
    if (kind === 'emoji' && Object.keys(EMOJI).includes(content))
      this.#show(seat, { text: EMOJI[content], large: true });
    if (kind === 'phrase' && Object.keys(PHRASES).includes(content)) {
      const remark = this.#show(seat, { text: pick(PHRASES[content]) });
      // In the waiting room, no voice has been fetched yet.
      if (outlet('talkVolume'))
        loadShipped().then(() => remark.showing && say({ seat, words: [content] }, room, 'talkVolume'));
    }
  }

  #hearClip(seat: number, clip: Uint8Array): void {
    const isOwn = seat === this.live.seat;
    const out = isOwn ? null : outlet('talkVolume');
    const unheard = !isOwn && !out;
    this.#show(seat, { clip, unheard }, unheard ? SHOWN_UNHEARD : (1000 * clip.length) / RATE + SHOWN);
    if (out) playNext(clipTake(clip), out, clip);
  }

  #show(seat: number, content: Partial<Remark>, time = SHOWN): Remark {
    for (const earlier of this.remarks) earlier.showing &&= earlier.seat !== seat;
    const speaker = this.live.room?.seats[seat] ?? null;
    this.remarks.push({ number: this.#count++, seat, speaker, showing: true, ...content });
    if (this.remarks.length > KEPT) this.remarks.shift();
    const remark = this.remarks[this.remarks.length - 1];
    setTimeout(() => (remark.showing = false), time);
    return remark;
  }
}

const talks = new WeakMap<Live, Talk>();

/** A room's talk goes on while its player is on another screen. Call this while a component is being made. */
export function talkIn(live: Live): Talk {
  const talk = talks.get(live) ?? new Talk(live);
  talks.set(live, talk);
  $effect(() => {
    if (live.connected) talk.sendHeldClips();
  });
  return talk;
}
