import { beforeEach, expect, test, vi } from 'vitest';

/** A screen of one column: whichever control is last in `screen` and covers a height is on top there. */
let screen, listeners, appear, hitTests;

class Control {
  constructor(textContent, top = 0) {
    Object.assign(this, { textContent, top, settling: false, clicks: 0 });
  }
  closest = () => this;
  matches = (selector) => selector.startsWith('button');
  querySelectorAll = () => [];
  getBoundingClientRect = () => ({ left: -50, right: 50, top: this.top, bottom: this.top + 50 });
  setAttribute = () => (this.settling = true);
  removeAttribute = () => (this.settling = false);
}

const at = (y) => screen.findLast((each) => !each.settling && each.top <= y && y < each.top + 50) ?? null;

function fire(type, target, more) {
  const event = { target, timeStamp: performance.now(), clientX: 0, preventDefault() {}, ...more };
  event.stopImmediatePropagation = vi.fn();
  listeners[type](event);
  if (type === 'click' && target && !event.stopImmediatePropagation.mock.calls.length) target.clicks++;
}

function tap(y = 25) {
  for (const type of ['pointerdown', 'pointerup', 'click']) fire(type, at(y), { clientY: y, detail: 1 });
}

beforeEach(async () => {
  vi.useFakeTimers().clearAllTimers();
  vi.stubGlobal('performance', { now: () => Date.now() });
  vi.resetModules();
  [listeners, hitTests] = [{}, 0];
  vi.stubGlobal('Element', Control);
  vi.stubGlobal('document', {
    elementFromPoint: (_, y) => (hitTests++, at(y)),
    querySelectorAll: () => screen.filter(({ settling }) => settling),
  });
  vi.stubGlobal('addEventListener', (type, listener) => (listeners[type] = listener));
  vi.stubGlobal('requestAnimationFrame', (callback) => setTimeout(callback, 16));
  vi.stubGlobal(
    'MutationObserver',
    class {
      constructor(callback) {
        appear = (control) => (screen.push(control), callback([{ addedNodes: [control] }]));
      }
      observe() {}
      disconnect() {}
    },
  );
  (await import('./taps')).guardTaps();
});

test.each([
  ['appears', (other) => appear(other)],
  ['slides in or is uncovered', (other) => (screen = [other])],
])('a control that %s after a tap ignores the second tap, and takes a later one', (_, bring) => {
  const other = new Control('No');
  screen = [new Control('Yes')];
  tap();
  bring(other);
  for (const [gap, clicks] of [
    [0, 0],
    [200, 0],
    [250, 0],
    [100, 1],
  ]) {
    vi.advanceTimersByTime(gap);
    tap();
    expect(other.clicks).toBe(clicks);
  }
});

test.each([
  ['Delete', 'Really delete', 1],
  ['Next (12)', 'Next (11)', 2],
  ['5 dots', '5 dots', 2],
])('a double tap on "%s" that then reads "%s" counts %i', (before, after, clicks) => {
  screen = [new Control(before)];
  tap();
  screen[0].textContent = after;
  tap();
  expect(screen[0].clicks).toBe(clicks);
});

test('quick taps on the keys of a pad all count', () => {
  screen = [new Control('a'), new Control('b', 50)];
  for (const y of [45, 55, 55, 45]) {
    tap(y);
    vi.advanceTimersByTime(60);
  }
  expect(screen.map(({ clicks }) => clicks)).toEqual([2, 2]);
});

test('a control that appears unasked ignores a finger that was on its way, but never a key', () => {
  const vote = new Control('Agree');
  screen = [];
  appear(vote);
  vi.advanceTimersByTime(200);
  fire('pointerdown', null, { clientY: 25 });
  fire('click', vote, { detail: 0 });
  expect(vote.clicks).toBe(1);
  fire('pointerdown', null, { clientY: 25 });
  vi.advanceTimersByTime(150);
  fire('click', vote, { detail: 1 });
  expect(vote.clicks).toBe(1);
  tap();
  expect(vote.clicks).toBe(2);
});

test('no hit test delays a tap in the middle of a control, and a still page is looked at once', () => {
  screen = [new Control('5 dots')];
  tap();
  tap();
  vi.advanceTimersByTime(20);
  expect(hitTests).toBe(0);
  vi.advanceTimersByTime(600);
  expect(hitTests).toBe(9);
});

test('a control that scrolls under the finger lets taps through it', () => {
  const other = new Control('No', 50);
  screen = [new Control('Yes'), other];
  tap();
  vi.advanceTimersByTime(100);
  other.top = 0;
  listeners.scroll();
  vi.advanceTimersByTime(20);
  expect(other.settling).toBe(true);
});
