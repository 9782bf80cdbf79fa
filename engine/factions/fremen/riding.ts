import { arrive, describeGroup, territoryOf, totalOf, type Leap } from '../../board/index.ts';
import { defineModifier, defineTrigger, type Game, type Modifier, type Trigger } from '../../kernel/index.ts';
import { FREMEN } from './sheet.ts';

/** Fires before the Fremen are offered a ride of any kind. Whatever offers one then asks `MayRide`. */
export const BeforeRide: Trigger<void> = defineTrigger('spice-blow', 'BeforeRide');
export const MayRide: Modifier<void, boolean> = defineModifier('spice-blow', 'MayRide');

/** @rule fremen.worm-ride */
export function rideWorm(game: Game, { to, parts }: Leap, claim: string): void {
  const riders = describeGroup(game, FREMEN, totalOf(parts));
  const from = game.name(territoryOf(parts[0].at));
  game.say(FREMEN, claim, `rode the worm with ${riders}, from ${from} to ${game.name(to)}.`);
  arrive(game, { seat: FREMEN, to, cause: 'ride', advisors: false }, parts);
}
