import { expect, test, vi } from 'vitest';
import { holdAudioSession } from './audioSession';

test('a clip plays through the silent switch, and one that comes in leaves the microphone on', () => {
  const audioSession = { type: 'auto' };
  vi.stubGlobal('navigator', { audioSession });
  const stopRecording = holdAudioSession('play-and-record');
  const stopPlaying = holdAudioSession('playback');
  expect(audioSession.type).toBe('play-and-record');
  stopRecording();
  expect(audioSession.type).toBe('playback');
  stopPlaying();
  expect(audioSession.type).toBe('auto');
});
