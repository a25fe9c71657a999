import { expect, test } from 'vitest';
import { recall } from '../app/storage';
import { digest } from './shuffle';
import { Witness } from './witness';

let rooms = 100_000;

function sitDown() {
  const sent = [];
  const room = {
    code: String(rooms++),
    settings: {},
    deals: 0,
    match: null,
    hand_number: 0,
    secret_hash: 'aa',
    commitments: null,
  };
  const witness = new Witness((message) => sent.push(message));
  witness.sawRoom(room);
  return { sent, room, witness, commitment: sent[0][2] };
}

test('the value is revealed only once the commitments are fixed, with ours among them', () => {
  const { sent, room, witness, commitment } = sitDown();
  witness.sawRoom({ ...room });
  expect(sent).toEqual([['commit', 0, commitment]]);
  witness.sawRoom({ ...room, commitments: [commitment, null, null, null] });
  expect(digest(sent[1][1])).toBe(commitment);
});

test('nothing is revealed to a server that leaves our commitment out and then puts it back', () => {
  const { sent, room, witness, commitment } = sitDown();
  witness.sawRoom({ ...room, commitments: ['bb', null, null, null] });
  witness.sawRoom({ ...room, commitments: ['bb', commitment, null, null] });
  expect(sent).toHaveLength(1);
});

test('nothing is revealed to a server that has changed its secret', () => {
  const { sent, room, witness, commitment } = sitDown();
  witness.sawRoom({ ...room, secret_hash: 'cc', commitments: [commitment, null, null, null] });
  expect(sent).toHaveLength(1);
});

test('a reloaded page holds to its value', () => {
  const { sent, room } = sitDown();
  new Witness((message) => sent.push(message)).sawRoom(room);
  expect(sent[1]).toEqual(sent[0]);
});

test('a server that drops a fixed deal and starts another gets nothing more', () => {
  const { sent, room, witness, commitment } = sitDown();
  witness.sawRoom({ ...room, commitments: [commitment, null, null, null] });
  witness.sawRoom({ ...room, deals: 1, match: 'another', secret_hash: 'cc' });
  expect(sent).toHaveLength(2);
  expect(recall('shuffles', {})[`${room.code}/1`].tampered).toBe(true);
});

test('a second tab that lags behind is no sign of cheating', () => {
  const { room, witness, commitment } = sitDown();
  witness.sawRoom({ ...room, commitments: [commitment, null, null, null] });
  new Witness(() => {}).sawRoom(room);
  expect(recall('shuffles', {})[`${room.code}/0`].tampered).toBeUndefined();
});
