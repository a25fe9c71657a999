import { texts } from '../texts/define';
import { holdAudioSession } from './audioSession';

export const microphoneTexts = texts({
  insecure: [
    '这个网址没有加密，手机不让用麦克风，录不了音。',
    'The microphone works only at an HTTPS address.',
  ],
  refused: [
    '用不了麦克风，请在浏览器设置里允许。',
    'The microphone is not available. Allow it in the browser’s settings.',
  ],
});

export const MICROPHONE_RATE = 48_000;

export const hasMicrophone = () => !!navigator.mediaDevices && !!window.MediaRecorder;

/** Null if the microphone is refused. Otherwise the way to stop, which gives the samples. */
export async function startRecording(): Promise<(() => Promise<Float32Array>) | null> {
  const letGo = holdAudioSession('play-and-record');
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true }).catch(() => null);
  if (!stream) {
    letGo();
    return null;
  }
  const recorder = new MediaRecorder(stream);
  const recorded = new Promise<Blob>((done) => (recorder.ondataavailable = ({ data }) => done(data)));
  recorder.start();
  return async () => {
    // It stops by itself if the system takes the microphone away.
    if (recorder.state !== 'inactive') recorder.stop();
    const file = await recorded;
    stream.getTracks().forEach((track) => track.stop());
    letGo();
    const sound = await new OfflineAudioContext(1, 1, MICROPHONE_RATE)
      .decodeAudioData(await file.arrayBuffer())
      .catch(() => null);
    return sound?.getChannelData(0) ?? new Float32Array();
  };
}
