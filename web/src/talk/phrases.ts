import type { Pair } from '../texts/define';

export const PHRASES: Record<string, Pair> = {
  hello: ['大家好！', 'Hello, everyone!'],
  hurry: ['快点呀，等你呢', 'Your move!'],
  thinking: ['别催，我想想', 'Let me think'],
  nice: ['打得漂亮！', 'Nicely played!'],
  luck: ['手气真好', 'What luck!'],
  oops: ['哎呀，打错了', 'Oops, wrong tile'],
  back: ['我马上回来', 'Back in a moment'],
  more: ['再来一场？', 'One more match?'],
};

export const EMOJI: Record<string, string> = {
  laugh: '😄',
  thumb: '👍',
  clap: '👏',
  think: '🤔',
  cry: '😭',
  angry: '😤',
  tea: '🍵',
  rose: '🌹',
};
