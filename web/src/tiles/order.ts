export const KINDS = [...'mpsz'].flatMap((suit) =>
  [...(suit === 'z' ? '1234567' : '123456789')].map((n) => n + suit),
);

export function sortTiles(tiles: string[]): string[] {
  return [...tiles].sort((a, b) => KINDS.indexOf(a) - KINDS.indexOf(b));
}

/** `345p1z` as `3p`, `4p`, `5p`, `1z`. */
export function spell(notation: string): string[] {
  return [...notation.matchAll(/(\d+)([mpsz])/g)].flatMap(([, digits, suit]) =>
    [...digits].map((n) => n + suit),
  );
}
