/** The client's folding and shuffling, against hands that the server's engine has played. */

import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { judge, withEvents } from './fair/verdict';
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
  expect([...kinds].sort().join(' ')).toBe(
    'aside choosing chose declare discard draw end exchange mark meld offer_kong pay reveal show take win',
  );
});

const eventsFor = (seat, { steps }) =>
  steps.map(([event, forOthers]) => (event[1] !== seat && forOthers) || event);

/** What a browser in each seat of each honestly shuffled hand would have noted. */
const witnessed = hands
  .filter(({ proof }) => proof)
  .flatMap(({ playback, proof, dice, seatings }) => {
    const frames = framesOf(playback);
    return [...proof.values.keys()]
      .filter((seat) => proof.values[seat])
      .map((seat) => {
        const [start, events] = [frames[0][seat], eventsFor(seat, playback)];
        const promised = {
          secretHash: proof.secret_hash,
          value: proof.values[seat],
          commitments: proof.commitments,
        };
        const notes = withEvents({ ...promised, dealt: start.tiles, seenDraws: [] }, events, start);
        return {
          notes,
          proof,
          opening: { dice, dealer_rolls: null, reseating: null },
          seatings,
          end: frames.at(-1)[seat],
        };
      });
  });

function verdictsAfter(change, among = witnessed) {
  return new Set(
    among.map((each) => {
      const { notes, proof, opening, end } = structuredClone(each);
      change({ notes, proof, opening, end });
      return judge(notes, proof, opening, end, false);
    }),
  );
}

const other = (tile) => (tile === '1m' ? '2m' : '1m');

test('an honest shuffle is verified, for every number of seats and either end of the wall', () => {
  expect(new Set(witnessed.map(({ end }) => end.seats.length))).toEqual(new Set([2, 3, 4]));
  expect(witnessed.some(({ notes }) => notes.seenDraws.some(({ fromBack }) => fromBack))).toBe(true);
  expect(verdictsAfter(() => {})).toEqual(new Set(['verified']));
});

test('an honest shuffle is verified by a page that missed every draw', () => {
  expect(verdictsAfter(({ notes }) => Object.assign(notes, { seenDraws: [] }))).toEqual(
    new Set(['verified']),
  );
});

test('an honest shuffle is verified by a page that missed the kongs’ tiles', () => {
  const miss = ({ notes }) => (notes.seenDraws = notes.seenDraws.filter(({ fromBack }) => !fromBack));
  expect(verdictsAfter(miss)).toEqual(new Set(['verified']));
});

test.each([
  [
    'an event that it does not know',
    ({ notes, end }) => Object.assign(notes, withEvents(notes, [['gong']], end)),
  ],
  ['a view that it cannot read', ({ end }) => delete end.setup],
])('after %s, the check accuses nobody', (_, change) => {
  expect(verdictsAfter(change)).toEqual(new Set(['unverifiable']));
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
  [
    'a value that does not fit its commitment',
    ({ proof }) => (proof.values = proof.values.map((value) => value && '00'.repeat(32))),
  ],
  [
    'commitments changed after they were fixed',
    ({ notes }) => (notes.commitments = [null, null, null, null]),
  ],
  ['a second shuffle of one hand', ({ notes }) => (notes.tampered = true)],
  [
    'a changed tile in our deal',
    ({ notes }) => (notes.dealt = [other(notes.dealt[0]), ...notes.dealt.slice(1)]),
  ],
  [
    'a draw from elsewhere in the wall',
    ({ notes }) => notes.seenDraws.push({ seat: 0, tile: '8z', gone: 0, kongs: 0 }),
  ],
  ['a fifth copy in another hand', ({ end }) => end.result.hands[0].push(...Array(5).fill('1m'))],
  ['a changed die', ({ opening }) => (opening.dice.first[0] = (opening.dice.first[0] % 6) + 1)],
  ['a malformed proof', ({ proof }) => (proof.secret = 'xyz')],
])('%s fails', (_, cheat) => {
  expect(verdictsAfter(cheat)).toEqual(new Set(['failed']));
});

test.each([
  [
    'tiles moved from one seat to another',
    ({ notes }) => !notes.passedBy,
    ({ end }) => end.result.hands.push(end.result.hands.shift()),
  ],
  [
    'another wildcard than the lot drew',
    ({ end }) => end.wild.length && end.setup.lots.length,
    ({ end: { setup } }) => (setup.lots[0].drawn = other(setup.lots[0].drawn)),
  ],
  ['tiles passed further than the lot said', ({ notes }) => notes.passedBy, ({ notes }) => notes.passedBy++],
])('%s fails', (_, applies, cheat) => {
  expect(verdictsAfter(cheat, witnessed.filter(applies))).toEqual(new Set(['failed']));
});
