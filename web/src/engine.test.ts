/** The client's folding and shuffling, against hands that the server's engine has played. */

import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { judge, nextPlace } from './fair/verdict';
import { framesOf } from './replay/frames';

const output = execFileSync('python', ['-m', 'tests.support.hands_for_client'], {
  cwd: '..',
  maxBuffer: 2 ** 27,
});
const hands = JSON.parse(output.toString());
const withoutMoves = (views) => views.map((view) => ({ ...view, legal: [] }));

test('jumping to a step shows each seat what it saw live', { timeout: 60_000 }, () => {
  const kinds = new Set();
  for (const { playback, live } of hands) {
    const frames = framesOf(playback);
    for (const [step, views] of live) expect(withoutMoves(frames[step])).toEqual(withoutMoves(views));
    for (const [event] of playback.steps) kinds.add(event[0]);
  }
  expect([...kinds].sort()).toEqual([
    'declare',
    'discard',
    'draw',
    'end',
    'meld',
    'offer_kong',
    'reveal',
    'take',
  ]);
});

/** What a browser in each seat of each honestly shuffled hand would have noted. */
const witnessed = hands
  .filter(({ proof }) => proof)
  .flatMap(({ playback, proof, dice, seatings }) => {
    const frames = framesOf(playback);
    return [0, 1, 2, 3]
      .filter((seat) => proof.values[seat])
      .map((seat) => {
        const draws = playback.steps.flatMap(([event], step) =>
          event[0] === 'draw' && event[1] === seat ? [[nextPlace(frames[step][seat]), event[2]]] : [],
        );
        const drawers = Object.fromEntries(
          playback.steps.flatMap(([event], step) =>
            event[0] === 'draw' ? [[nextPlace(frames[step][seat]), event[1]]] : [],
          ),
        );
        const notes = {
          secretHash: proof.secret_hash,
          value: proof.values[seat],
          commitments: proof.commitments,
          dealt: frames[0][seat].tiles,
          draws: Object.fromEntries(draws),
          drawers,
        };
        return {
          notes,
          proof,
          opening: { dice, dealer_rolls: null, reseating: null },
          seatings,
          end: frames.at(-1)[seat],
        };
      });
  });

function verdictsAfter(change) {
  return new Set(
    witnessed.map((each) => {
      const { notes, proof, opening, end } = structuredClone(each);
      change({ notes, proof, opening, end });
      return judge(notes, proof, opening, end, false);
    }),
  );
}

const other = (tile) => (tile === '1m' ? '2m' : '1m');

test('an honest shuffle is verified', () => {
  expect(verdictsAfter(() => {})).toEqual(new Set(['verified']));
});

test('an honest shuffle is verified by a page that missed every draw', () => {
  expect(verdictsAfter(({ notes }) => Object.assign(notes, { draws: {}, drawers: {} }))).toEqual(
    new Set(['verified']),
  );
});

test('a first dealer is verified only if the dice chose it', () => {
  const verdicts = witnessed.flatMap(({ notes, proof, opening, end, seatings }) =>
    seatings.map(([dealer, seating]) => [
      judge(notes, proof, { ...opening, ...seating }, end, true),
      dealer === end.dealer,
    ]),
  );
  expect(new Set(verdicts.map(String))).toEqual(new Set(['verified,true', 'failed,false']));
});

test('a shuffle without our value is not verifiable', () => {
  expect(verdictsAfter(({ notes }) => (notes.value = 'ab'.repeat(32)))).toEqual(new Set(['unverifiable']));
});

test.each([
  ['another secret than the one promised', ({ notes }) => (notes.secretHash = '00'.repeat(32))],
  ['a secret that does not fit its hash', ({ proof }) => (proof.secret = '00'.repeat(32))],
  ['a value that does not fit its commitment', ({ proof }) => proof.values.reverse()],
  [
    'commitments changed after they were fixed',
    ({ notes }) => (notes.commitments = [null, null, null, null]),
  ],
  ['a second shuffle of one hand', ({ notes }) => (notes.tampered = true)],
  [
    'a changed tile in our deal',
    ({ notes }) => (notes.dealt = [other(notes.dealt[0]), ...notes.dealt.slice(1)]),
  ],
  ['a draw from elsewhere in the wall', ({ notes }) => (notes.draws[0] = '8z')],
  ['a fifth copy in another hand', ({ end }) => end.result.hands[0].push(...Array(5).fill('1m'))],
  [
    'tiles moved from one seat to another',
    ({ end }) => end.result.hands.push(...end.result.hands.splice(0, 2)),
  ],
  ['a changed die', ({ opening }) => (opening.dice.first[0] = (opening.dice.first[0] % 6) + 1)],
  ['a malformed proof', ({ proof }) => (proof.secret = 'xyz')],
])('%s fails', (_, cheat) => {
  expect(verdictsAfter(cheat)).toEqual(new Set(['failed']));
});
