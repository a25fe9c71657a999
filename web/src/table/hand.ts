/** Orders the player's own tiles, and gives each its place on the screen. */

import { box, type Box } from './box';
import { DRAWN_GAP, STANDING, type HandArea } from './layout';

export interface Picked {
  key: string;
  face: string | null;
}

export interface Held extends Picked {
  isDrawn: boolean;
  spot: Box;
}

export interface Holding {
  /** In the usual order. A watcher has only nulls. */
  tiles: (string | null)[];
  drawn: string | null;
  melds: number;
  wild: string[];
  /** Kinds of no use to the player, such as those of a void suit. */
  useless?: string[];
}

/** Wildcards first, and useless tiles last. */
export function inHandOrder<Face extends string | null>(
  tiles: Face[],
  wild: string[],
  useless: string[] = [],
) {
  const rank = (tile: Face) => (wild.includes(tile ?? '') ? 0 : useless.includes(tile ?? '') ? 2 : 1);
  return [...tiles].sort((one, other) => rank(one) - rank(other));
}

/** Tiles in order, each with its key in a hand: its kind, and which copy it is. */
export const withKeys = (faces: (string | null)[]): Picked[] =>
  faces.map((face, place) => ({ key: `own ${face} ${place - faces.indexOf(face)}`, face }));

/** The places of the first row that melds take. */
export const meldPlaces = (area: HandArea, melds: number) => Math.min(3 * melds, area.columns);

/** How little it hurts to break a row between two tiles: least between suits, most within a pair. */
function distance(one: string | null, other: string | null): number {
  if (!one || !other || one === other) return 0;
  if (one[1] !== other[1]) return 4;
  return one[1] === 'z' ? 3 : Math.min(3, Math.abs(+one[0] - +other[0]));
}

/** How many tiles each row gets. As few rows are used as will do, from the bottom. */
function rowLengths(faces: (string | null)[], capacities: number[]): number[] {
  let start = 0;
  return capacities.map((capacity, row) => {
    const below = capacities.slice(row + 1).reduce((sum, each) => sum + each, 0);
    const left = faces.length - start;
    let best = Math.max(0, left - below);
    const quality = (count: number) => distance(faces[start + count - 1], faces[start + count]);
    for (let count = best + 1; best && count <= Math.min(capacity, left - 1); count++)
      if (quality(count) > quality(best)) best = count;
    start += best;
    return best;
  });
}

export function arrange({ tiles, drawn, melds, wild, useless }: Holding, area: HandArea): Held[] {
  const { tile, columns, rows, lift } = area;
  const keyed = withKeys(inHandOrder(tiles, wild, useless));
  const drawnAt = drawn ? keyed.map(({ face }) => face).lastIndexOf(drawn) : -1;
  const last = drawnAt < 0 ? [] : keyed.splice(drawnAt, 1);
  // The last place is kept for the next draw, so that no tile moves when it comes.
  const kept = keyed.length % 3 === 2 ? 0 : 1;
  const indent = (row: number) => (row ? 0 : meldPlaces(area, melds));
  const capacities = Array.from(
    { length: rows },
    (_, row) => columns - indent(row) - (row === rows - 1 ? kept : 0),
  );
  const spot = (column: number, row: number) =>
    box(area.x + column * tile, area.y + lift + row * (tile * STANDING + lift), tile, tile * STANDING);
  const spots = rowLengths(
    keyed.map(({ face }) => face),
    capacities,
  ).flatMap((count, row) => Array.from({ length: count }, (_, place) => spot(indent(row) + place, row)));
  return [
    ...keyed.map((each, place) => ({ ...each, isDrawn: false, spot: spots[place] })),
    ...last.map((each) => ({ ...each, isDrawn: true, spot: spot(columns - 1 + DRAWN_GAP, rows - 1) })),
  ];
}
