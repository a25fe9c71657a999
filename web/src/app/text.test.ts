import { expect, test } from 'vitest';
import { clipText, MAX_NAME } from './text';

test('a name is as long as it looks', () => {
  for (const name of ['❤️❤️❤️岁月静好❤️❤️❤️', '🇨🇳'.repeat(16)]) expect(clipText(name, MAX_NAME)).toBe(name);
  expect(clipText('👍🏽'.repeat(17), MAX_NAME)).toBe('👍🏽'.repeat(16));
});

test('bytes are limited too, and no character is cut in half', () => {
  expect(clipText('👨‍👩‍👧‍👦'.repeat(16), MAX_NAME)).toBe('👨‍👩‍👧‍👦'.repeat(10));
});
