import { distinct, gateOf, isWorld, RESERVES, territory, territoryOf, type TerritoryId } from '../../board/index.ts';
import { illegal, type Part, type Scene } from '../../kernel/index.ts';
import { MayTransport, HasReservesOffPlanet, ShipmentBar, ShipmentFare, type Route } from '../../phases/index.ts';
import { FREMEN } from './sheet.ts';

function withNeighbours(lands: readonly TerritoryId[]): TerritoryId[] {
  return distinct(lands.flatMap((land) => [land, ...territory(land).neighbours]));
}

/** @rule fremen.arrival */
export const FREMEN_RANGE: readonly TerritoryId[] = withNeighbours(withNeighbours(['the-great-flat']));

/**
 * An annex is in range if the territory around it is.
 * @rule fremen.arrival
 * @rule q.discovery-fremen-range
 */
function walksIn(scene: Scene, { seat, from, to }: Route): boolean {
  return seat === FREMEN && from === RESERVES && FREMEN_RANGE.includes(territoryOf(gateOf(scene, to) ?? to));
}

/**
 * Beyond their range, reserves travel as a cross-shipment would, so they need that right.
 * @rule guild.ally-fremen
 * @rule fremen.arrival
 */
const rangeLimit: Part = ShipmentBar.on((scene, route) => {
  const { seat, from } = route;
  if (
    seat !== FREMEN ||
    from !== RESERVES ||
    walksIn(scene, route) ||
    isWorld(route.to) ||
    MayTransport.apply(scene, { seat, from: 'board', to: 'board' }, false)
  )
    return undefined;
  return illegal('fremen.arrival', 'Fremen reserves arrive within two territories of The Great Flat.');
});

/**
 * It declares no power, so no window opens on it.
 * @rule fremen.arrival
 * @rule karama.fremen-arrival-immune
 */
const freePassage: Part = ShipmentFare.on(
  (scene, { route }, fare) => (walksIn(scene, route) ? { cost: 0, claim: 'fremen.arrival', bankKeeps: true } : fare),
  'waiver',
);

/** @rule bg.accompany-limit */
const onPlanet: Part = HasReservesOffPlanet.on((_scene, seat, offPlanet) => offPlanet && seat !== FREMEN);

export const desertArrival: Part[] = [rangeLimit, freePassage, onPlanet];
