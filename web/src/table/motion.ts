/** Works out from two pictures' keys which tile went where. Nothing is measured on the page. */

/** A tile's middle and width on the screen. */
export interface Position {
  key: string;
  zone: string;
  seat: number | null;
  face: string | null;
  x: number;
  y: number;
  width: number;
}

export interface Journey {
  /** Null for a tile that came from nowhere, as at the deal. */
  from: Position | null;
  to: Position;
}

/** More new tiles than a deal to one player means a jump in a replay or a reconnection, which is not animated. */
const MOST_ARRIVALS = 14;

/** How well a tile that has gone explains one that has come. Zero is not at all. */
function likeness(gone: Position, come: Position): number {
  if (gone.zone === 'wall') return come.zone === 'own' || come.zone === 'rack' ? 1 : 0;
  if (gone.face !== null && gone.face === come.face) return gone.seat === come.seat ? 4 : 3;
  return gone.seat === come.seat && (gone.face === null || come.face === null) ? 2 : 0;
}

export function journeys(before: Position[], after: Position[]): Journey[] {
  const earlier = new Map(before.map((position) => [position.key, position]));
  const keys = new Set(after.map(({ key }) => key));
  const gone = before.filter(({ key }) => !keys.has(key));
  if (after.filter(({ key }) => !earlier.has(key)).length > MOST_ARRIVALS) return [];
  return after.flatMap((to): Journey[] => {
    const from = earlier.get(to.key);
    if (from) return Math.hypot(from.x - to.x, from.y - to.y) > 1 ? [{ from, to }] : [];
    const scores = gone.map((each) => likeness(each, to));
    const best = Math.max(0, ...scores);
    return [{ from: best ? gone.splice(scores.indexOf(best), 1)[0] : null, to }];
  });
}

export const translation = ({ x, y }: { x: number; y: number }) => `translate(${x}px,${y}px)`;

/** Plays a journey on the element that is now at its end. */
export function travel(element: SVGElement, { from, to }: Journey): void {
  const arrives = from?.key !== to.key;
  const start = from
    ? `${translation(from)} scale(${from.width / to.width})`
    : `${translation(to)} scale(0.6)`;
  const motion = element.animate([{ transform: start }, { transform: `${translation(to)} scale(1)` }], {
    duration: arrives ? 280 : 160,
    easing: 'cubic-bezier(0.2, 0.7, 0.3, 1)',
  });
  // A tile that flies over the hand must not take a touch that was meant for one beneath it.
  if (!from || !arrives) return;
  element.style.pointerEvents = 'none';
  motion.onfinish = motion.oncancel = () => (element.style.pointerEvents = '');
}
