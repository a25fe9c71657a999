/**
 * An iPhone's silent switch mutes a page's sounds, unless the page says that they are its purpose. We say so
 * only during a voice clip, so that tiles stay silent and other apps' music plays on.
 */

type Use = 'playback' | 'play-and-record';

const uses: Use[] = [];

function update(): void {
  const { audioSession } = navigator as { audioSession?: { type: Use | 'auto' } };
  // Safari refuses the microphone under `playback`, so recording comes first.
  if (audioSession)
    audioSession.type = uses.includes('play-and-record') ? 'play-and-record' : (uses[0] ?? 'auto');
}

/** Returns the way to let go, to be called once. */
export function holdAudioSession(use: Use): () => void {
  uses.push(use);
  update();
  return () => {
    uses.splice(uses.indexOf(use), 1);
    update();
  };
}
