/** Keeps the screen on, where the browser allows it. Returns the way to let go. */
export function keepAwake(): () => void {
  const done = new AbortController();
  let lock: WakeLockSentinel | undefined;

  async function hold() {
    if (document.hidden || (lock && !lock.released)) return;
    lock = await navigator.wakeLock?.request('screen').catch(() => undefined);
    if (done.signal.aborted) await lock?.release();
  }

  // A lock ends when the page is hidden, and Safari grants one only after a tap.
  for (const event of ['visibilitychange', 'click'])
    document.addEventListener(event, hold, { signal: done.signal });
  hold();
  return () => {
    done.abort();
    lock?.release();
  };
}
