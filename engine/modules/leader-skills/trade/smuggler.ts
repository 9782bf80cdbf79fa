import { isWorld, sizeOf, stacksIn, territoryOf } from '../../../board/index.ts';
import type { Part, Scene } from '../../../kernel/index.ts';
import { FreeRiders, isOffPlanet, BeforeLanding, type Route } from '../../../phases/index.ts';
import { hasStanding } from '../deck/skilled.ts';
import { tradeEvents } from './events.ts';

/** @rule skills.smuggler.standing */
function maySmuggle(scene: Scene, route: Route): boolean {
  const { seat, to } = route;
  return (
    hasStanding(scene, seat, 'smuggler') &&
    isOffPlanet(scene, route) &&
    !isWorld(to) &&
    stacksIn(scene, territoryOf(to)).length === 0
  );
}

/**
 * @rule skills.smuggler.standing
 * @rule skills.smuggler.no-field
 */
const oneRidesFree: Part = FreeRiders.on((scene, route, riders) => (maySmuggle(scene, route) ? riders + 1 : riders));

const announce: Part = BeforeLanding.on((game, shipment) => {
  if (sizeOf(shipment.group) > 1 && maySmuggle(game, shipment)) game.tell(shipment.seat, tradeEvents.forceSmuggled());
});

export const smuggling: Part[] = [oneRidesFree, announce];
