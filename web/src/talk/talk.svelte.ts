import { explain, tell } from '../app/toast.svelte';
import { api, Refusal } from '../protocol/api';
import type { Said } from '../protocol/types';
import type { Live } from '../room/live.svelte';
import { audio, speak } from '../table/sound';
import { common } from '../texts/common';
import { pick } from '../texts/define';
import { holdAudioSession } from './audioSession';
import { decode, RATE } from './clips';
import { isMuted } from './mutes.svelte';
import { EMOJI, PHRASES } from './phrases';

export interface Remark {
  number: number;
  seat: number;
  text: string;
  large: boolean;
  showing: boolean;
}

const SHOWN = 4500;
const KEPT = 20;

/** What is said at the table. It lasts only while this page is open. */
export class Talk {
  remarks = $state<Remark[]>([]);
  /** Clips that a cut in the network has held back. */
  #unsent: Blob[] = [];
  #count = 0;
  #quietAt = 0;

  constructor(readonly live: () => Live) {
    $effect(() =>
      live().listen((news) => {
        const { room } = live();
        if (!room || (news[0] !== 'said' && news[0] !== 'clip') || isMuted(room, news[1])) return;
        if (news[0] === 'said') this.#hear(news);
        else this.#play(news[1], news[2]);
      }),
    );
    $effect(() => {
      if (live().connected) this.#unsent.splice(0).forEach((clip) => this.sendClip(clip));
    });
  }

  async sendClip(clip: Blob): Promise<void> {
    try {
      await api('POST', `/rooms/${this.live().code}/clips`, clip);
    } catch (error) {
      const isCutOff = error instanceof Refusal && error.code === 'offline' && !this.live().connected;
      if (isCutOff) this.#unsent.push(clip);
      tell(isCutOff ? common.queued : explain(error));
    }
  }

  #hear([, seat, kind, content]: Said): void {
    if (kind === 'text') this.#show(seat, content);
    if (kind === 'emoji' && Object.keys(EMOJI).includes(content)) this.#show(seat, EMOJI[content], true);
    if (kind === 'phrase' && Object.keys(PHRASES).includes(content)) {
      this.#show(seat, pick(PHRASES[content]));
      speak(PHRASES[content][0]);
    }
  }

  #play(seat: number, clip: Uint8Array): void {
    const seconds = clip.length / RATE;
    this.#show(
      seat,
      pick([`🔊 语音 ${Math.ceil(seconds)} 秒`, `🔊 Voice, ${Math.ceil(seconds)} s`]),
      false,
      seconds * 1000,
    );
    const out = audio();
    if (!out || seat === this.live().seat) return;
    const { samples, rate } = decode(clip);
    const source = out.createBufferSource();
    source.buffer = out.createBuffer(1, samples.length, rate);
    source.buffer.getChannelData(0).set(samples);
    source.connect(out.destination);
    // Two who speak at once are heard one after the other.
    const start = Math.max(out.currentTime, this.#quietAt);
    this.#quietAt = start + seconds;
    source.start(start);
    setTimeout(holdAudioSession('playback'), (this.#quietAt - out.currentTime) * 1000 + 500);
  }

  #show(seat: number, text: string, large = false, time = 0): void {
    for (const earlier of this.remarks) earlier.showing &&= earlier.seat !== seat;
    this.remarks = [...this.remarks, { number: this.#count++, seat, text, large, showing: true }].slice(
      -KEPT,
    );
    const remark = this.remarks[this.remarks.length - 1];
    setTimeout(() => (remark.showing = false), Math.max(time, SHOWN));
  }
}
