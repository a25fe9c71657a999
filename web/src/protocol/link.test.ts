import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Link, nudges } from './link';

let sockets, listener, link;

class Socket {
  static OPEN = 1;
  readyState = 1;
  send = vi.fn();
  close = vi.fn();

  constructor(url) {
    if (Socket.throws-- > 0) throw new DOMException('The operation is insecure.');
    this.url = url;
    sockets.push(this);
  }
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('WebSocket', Socket);
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('location', { origin: 'http://paiyou.test' });
  vi.stubGlobal('navigator', { vendor: 'Google Inc.' });
  sockets = [];
  listener = { message: vi.fn(), lost: vi.fn(), ended: vi.fn() };
  link = new Link('/rooms/123456', listener);
  sockets[0].onmessage({ data: '["pong"]' });
});

afterEach(() => link.stop());

test('a socket that falls silent is replaced within ten seconds', () => {
  vi.advanceTimersByTime(10_000);
  expect(listener.lost).toHaveBeenCalledOnce();
  expect(sockets).toHaveLength(2);
});

test('a quiet socket that answers its pings is kept', () => {
  sockets[0].send.mockImplementation(() =>
    setTimeout(() => sockets[0].onmessage({ data: '["pong"]' }), 1000),
  );
  vi.advanceTimersByTime(60_000);
  expect(sockets).toHaveLength(1);
});

test('a page that comes back into view checks its socket at once', () => {
  document.dispatchEvent(new Event('visibilitychange'));
  expect(sockets[0].send).toHaveBeenCalledWith('["ping"]');
});

test('a room that has closed is not tried again', () => {
  sockets[0].onclose({ code: 4000, reason: 'no_room' });
  vi.advanceTimersByTime(60_000);
  expect([listener.ended.mock.calls, sockets.length]).toEqual([[['no_room']], 1]);
});

test('a crowded server is tried again, but slowly', () => {
  sockets[0].onclose({ code: 1013, reason: 'too_many_sockets' });
  vi.advanceTimersByTime(4900);
  expect([listener.lost.mock.calls, sockets.length]).toEqual([[['too_many_sockets']], 1]);
  vi.advanceTimersByTime(10_200);
  expect(sockets.length).toBeGreaterThan(1);
});

test('a socket whose opening throws is tried again', () => {
  Socket.throws = 2;
  sockets[0].onclose({ code: 1006, reason: '' });
  vi.advanceTimersByTime(4000);
  expect([listener.lost.mock.calls.length, sockets.length]).toEqual([3, 2]);
});

test.each([
  ['Apple Computer, Inc.', 1006, '', '?deflate=0'],
  ['Apple Computer, Inc.', 1001, '', ''],
  ['Google Inc.', 1002, '', '?deflate=0'],
  ['Google Inc.', 1006, '', ''],
])('on %s a socket closed with %i "%s" is followed by one with "%s"', (vendor, code, reason, query) => {
  navigator.vendor = vendor;
  sockets[0].onclose({ code, reason });
  vi.advanceTimersByTime(400);
  expect(new URL(sockets[1].url).search).toBe(query);
});

test.each([
  [true, '?deflate=0'],
  [false, ''],
])('a socket that opened (%s) and never greeted us is followed by one with "%s"', (opens, query) => {
  sockets[0].onclose({ code: 1001, reason: '' });
  vi.advanceTimersByTime(400);
  if (opens) sockets[1].onopen();
  vi.advanceTimersByTime(9000);
  expect(new URL(sockets[2].url).search).toBe(query);
});

test('news of the account goes to its own listener, for as long as a socket is open', () => {
  nudges.listener = vi.fn();
  sockets[0].onmessage({ data: '["account"]' });
  expect(nudges.listener).toHaveBeenCalledOnce();
  expect(listener.message).not.toHaveBeenCalledWith(['account']);
  expect(nudges.sockets).toBe(1);
  nudges.mayHaveMissed = false;
  vi.advanceTimersByTime(10_000);
  expect(nudges.sockets).toBe(0);
  sockets[1].onmessage({ data: '["pong"]' });
  expect(nudges).toMatchObject({ sockets: 1, mayHaveMissed: true });
});
