/**
 * A control that has just appeared, or has just come under the finger that tapped last, ignores fingers and
 * mice for a moment: the tap was meant for what was there before. Keys always work.
 */

const CONTROL = 'button, a[href], label, summary, dialog, [role=button]';
/** Nobody sees a new thing and aims at it faster than this, in milliseconds. */
const REACTION = 300;
/** The longest gap in a double tap. Older hands are slower than the 300 that phones allow. */
const DOUBLE_TAP = 500;
/** Where the second half of a double tap may land, in pixels from the first. */
const AROUND = [0, -22, 22].flatMap((across) => [0, -22, 22].map((down) => [across, down]));

interface Tap {
  points: number[][];
  /** What was at each point when the finger came down. The first is the control that it tapped. */
  controls: (Element | null)[];
  words: string;
  /** Those that were settling already. They get no longer, or someone who kept tapping would never reach them. */
  settling: Element[];
  /** Unknown until the finger lifts. */
  watchedUntil?: number;
}

const settledAt = new WeakMap<Element, number>();
let lastTap: Tap | undefined;
/** When the finger came down, until its click. */
let pressedAt = Infinity;
/** Hit tests are slow, so they are made only in frames in which something may have moved. */
let mayHaveMoved = false;
const noteMovement = () => (mayHaveMoved = true);
const pageChanges = new MutationObserver(noteMovement);

const controlOf = (target: unknown) => (target instanceof Element ? target.closest(CONTROL) : null);
const controlAt = ([x, y]: number[]) => controlOf(document.elementFromPoint(x, y));

/** A control that changes its words is another control, unless it is a toggle or only a number has changed. */
const wordsOf = (control: Element) =>
  control.matches('[aria-pressed], dialog') ? '' : (control.textContent ?? '').replace(/[\d.]/g, '');

/** Makes a control ignore taps for so many milliseconds. `style.css` lets them pass through it meanwhile. */
export function settle(control: Element, time = REACTION): void {
  const until = performance.now() + time;
  if (until <= (settledAt.get(control) ?? 0)) return;
  settledAt.set(control, until);
  control.setAttribute('data-settling', '');
  setTimeout(() => settledAt.get(control) === until && control.removeAttribute('data-settling'), time);
}

function settleNewcomers({ points, controls, words, settling, watchedUntil = 0 }: Tap, now: number): void {
  if (now >= watchedUntil) return;
  points.map(controlAt).forEach((control, place) => {
    const isNew =
      control === controls[0] ? control && wordsOf(control) !== words : control !== controls[place];
    if (control && isNew && !settling.includes(control)) settle(control, watchedUntil - now);
  });
}

function watch(tap: Tap): void {
  if (tap !== lastTap) return;
  if (performance.now() >= (tap.watchedUntil ?? 0)) return pageChanges.disconnect();
  if (mayHaveMoved) settleNewcomers(tap, performance.now());
  mayHaveMoved = false;
  requestAnimationFrame(() => watch(tap));
}

/** What is at each point. Within the tapped control that needs no hit test, unless it holds other controls. */
function controlsAround(tapped: Element, points: number[][]): (Element | null)[] {
  const { left, top, right, bottom } = tapped.getBoundingClientRect();
  const isWithin = ([x, y]: number[]) =>
    !tapped.matches('dialog') && left <= x && x < right && top <= y && y < bottom;
  return points.map((point, place) => (place === 0 || isWithin(point) ? tapped : controlAt(point)));
}

/** It goes by when the finger came down, since a slow phone may hand us its events much later. */
function stopIfStray(event: Event): boolean {
  const control = controlOf(event.target);
  const isStray = !!control && pressedAt < (settledAt.get(control) ?? 0);
  if (isStray) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  return isStray;
}

function press(event: PointerEvent): void {
  pressedAt = event.timeStamp;
  const control = controlOf(event.target);
  const isRepeat = control && control === lastTap?.controls[0] && wordsOf(control) === lastTap.words;
  if (lastTap && !isRepeat) settleNewcomers(lastTap, pressedAt);
  if (stopIfStray(event) || !control) return;
  const points = AROUND.map(([across, down]) => [event.clientX + across, event.clientY + down]);
  lastTap = {
    points,
    controls: controlsAround(control, points),
    words: wordsOf(control),
    settling: [...document.querySelectorAll('[data-settling]')],
  };
}

function lift(event: PointerEvent): void {
  const tap = lastTap;
  if (!tap || tap.watchedUntil) return;
  tap.watchedUntil = event.timeStamp + DOUBLE_TAP;
  // Tiles move in every frame after a tap, and the next press checks what has come under the finger anyway.
  if (tap.controls[0]?.matches('svg *')) return;
  noteMovement();
  pageChanges.observe(document.body, {
    attributes: true,
    characterData: true,
    childList: true,
    subtree: true,
  });
  // The first frame is left to show the tap.
  requestAnimationFrame(() => requestAnimationFrame(() => watch(tap)));
}

function click(event: MouseEvent): void {
  // A click by a key or a screen reader has no count of presses, or follows no press.
  if (event.detail) stopIfStray(event);
  pressedAt = Infinity;
}

export function guardTaps(): void {
  addEventListener('pointerdown', press, true);
  addEventListener('pointerup', lift, true);
  addEventListener('click', click, true);
  for (const type of ['scroll', 'resize', 'transitionend', 'animationend'])
    addEventListener(type, noteMovement, true);
  new MutationObserver((changes) => {
    const time = Math.max(REACTION, (lastTap?.watchedUntil ?? 0) - performance.now());
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
      if (!(node instanceof Element)) continue;
      if (node.matches(CONTROL)) settle(node, time);
      node.querySelectorAll(CONTROL).forEach((control) => settle(control, time));
    }
  }).observe(document.body, { childList: true, subtree: true });
}
