import type { Game, Seated } from '../../../kernel/index.ts';
import { Battle } from '../../../phases/index.ts';

/** Why a loaded frame that reads its seat's plan does not fit its position. */
export function lacksPlan(game: Game, { seat }: Seated): string | undefined {
  return game.find(Battle)?.plans[seat] ? undefined : 'its seat has revealed no plan';
}
