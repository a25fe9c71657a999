import { expect, test } from 'vitest';
import { addressIn, tidyAddress } from './addresses';

const CODE = '7K3M-Q9XD-2BHF-W5TA';
const LINKS = [
  '/r/123456',
  '/c/1234567890',
  `/s/${CODE}`,
  `/s/${CODE}#12-3`,
  '/replay/ab-C_d/2',
  '/i/ABCD-1234',
];
const TAILS = ['', '。', '，快来', ' ', ' 8点开打', '.', ')', '！', '\u200b'];

test.each(LINKS.flatMap((link) => TAILS.map((tail) => [link, tail])))(
  '%s opens with "%s" after it',
  (link, tail) => {
    expect(tidyAddress(new URL(`http://paiyou.test${link}${tail}`))).toBe(link);
    expect(addressIn(`来看 https://203.0.113.7:8888${link}${tail}`)).toBe(link);
  },
);

test.each([
  ['123 456', '/r/123456'],
  ['圈号 12345 67890', '/c/1234567890'],
  ['房号１２３４５６。', '/r/123456'],
  ['Come play with them in room 123456', '/r/123456'],
  [`回放码：${CODE}。`, `/s/${CODE}`],
  ['7k3m q9xd 2bhf w5ta', '/s/7k3mq9xd2bhfw5ta'],
  ['AB12-3456-CDEF-GHJK', '/s/AB12-3456-CDEF-GHJK'],
  ['12345', null],
  ['1234567', null],
])('the code in "%s" leads to %s', (typed, address) => {
  expect(addressIn(typed)).toBe(address);
});
