import { arrive, territoryOf, totalOf, type Leap } from '../../board/index.ts';
import { defineModifier, defineTrigger, type Game, type Modifier, type Trigger } from '../../kernel/index.ts';
import { fremenEvents } from './events.ts';
import { FREMEN } from './sheet.ts';

/** Fires before the Fremen are offered a ride of any kind. Whatever offers one then asks `MayRide`. */
export const BeforeRide: Trigger<void> = defineTrigger('spice-blow', 'BeforeRide');
export const MayRide: Modifier<void, boolean> = defineModifier('spice-blow', 'MayRide');

/** @rule fremen.worm-ride */
export function rideWorm(game: Game, { to, parts }: Leap, claim: string): void {
  game.tell(FREMEN, fremenEvents.wormRidden({ group: totalOf(parts), from: territoryOf(parts[0].at), to }, claim));
  arrive(game, { seat: FREMEN, to, cause: 'ride', advisors: false }, parts);
}
