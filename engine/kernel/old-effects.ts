import type { Game } from './game.ts';
import type { Scene } from './rules.ts';
import type { Effect, Seat } from './state.ts';

export function findEffect({ table }: Scene, id: string, seat: Seat | null = null): Effect | undefined {
  for (const effect of table.effects) if (effect.id === id && effect.seat === seat) return effect;
  return undefined;
}

export function hasEffect(scene: Scene, id: string, seat: Seat | null = null): boolean {
  return findEffect(scene, id, seat) !== undefined;
}

/** Writes a lasting effect, replacing one of the same id and seat. */
export function setEffect(game: Game, id: string, seat: Seat | null, until: string, value: Effect['value'] = 1): void {
  const existing = findEffect(game, id, seat);
  if (existing) Object.assign(existing, { until, value });
  else game.table.effects.push({ id, seat, until, value });
}

const TALLY = 'tally:';

/** A count kept as an effect, such as forces revived this turn. */
export function tally(scene: Scene, id: string, seat: Seat | null): number {
  return scene.table.effects.length === 0 ? 0 : Number(findEffect(scene, TALLY + id, seat)?.value ?? 0);
}

export function setTally(game: Game, id: string, seat: Seat | null, until: string, count: number): void {
  setEffect(game, TALLY + id, seat, until, count);
}

export function addToTally(game: Game, id: string, seat: Seat | null, until: string, count: number): void {
  if (count > 0) setTally(game, id, seat, until, tally(game, id, seat) + count);
}

/** Ends a scope, and every effect that lasted until then. */
export function expire({ table }: Game, scope: string): void {
  if (table.effects.some(({ until }) => until === scope))
    table.effects = table.effects.filter(({ until }) => until !== scope);
}
