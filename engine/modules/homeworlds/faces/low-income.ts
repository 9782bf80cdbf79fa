import { pay, type TerritoryId } from '../../../board/index.ts';
import type { Game } from '../../../kernel/index.ts';
import { payOccupier } from '../occupation.ts';
import { isLow, worldOf } from '../worlds.ts';
import { faceEvents } from './events.ts';

/**
 * Takes back the smaller half of a payment to a low world's native: for the occupier, given its claim, or else the bank.
 * @rule junction.low
 * @rule kaitain.low
 * @rule kaitain.occupied
 * @rule junction.occupied
 */
export function withholdHalf(
  game: Game,
  id: TerritoryId,
  spice: number,
  lowClaim: string,
  occupiedClaim: string | null,
): void {
  const native = worldOf(game, id)?.native;
  const withheld = Math.floor(spice / 2);
  if (!native || !isLow(game, id) || withheld === 0) return;
  pay(game, native, withheld);
  game.tell(native, faceEvents.incomeHalved({ kept: spice - withheld, world: id }, lowClaim));
  if (occupiedClaim) payOccupier(game, id, withheld, occupiedClaim);
}
