export interface Switches {
  autoWin: boolean;
  skipClaims: boolean;
}

/** The move that a player's switches make unasked, if any. No switch ever passes over a win. */
export function automaticMove(
  moves: Record<string, unknown>,
  { autoWin, skipClaims }: Switches,
): string | null {
  if ('win' in moves) return autoWin ? 'win' : null;
  // A kong's tile may win, so a kong is always asked.
  return skipClaims && 'pass' in moves && !('kong' in moves) ? 'pass' : null;
}
