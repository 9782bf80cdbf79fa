import { distinct, isWorld, RESERVES, territory, territoryOf, type TerritoryId } from '../../board/index.ts';
import { illegal, type Part } from '../../kernel/index.ts';
import { MayTransport, ReservesOffPlanet, ShipmentBar, ShipmentFare, type Route } from '../../phases/index.ts';
import { FREMEN } from './sheet.ts';

function withNeighbours(lands: readonly TerritoryId[]): TerritoryId[] {
  return distinct(lands.flatMap((land) => [land, ...territory(land).neighbours]));
}

/** @rule fremen.arrival */
export const FREMEN_RANGE: readonly TerritoryId[] = withNeighbours(withNeighbours(['the-great-flat']));

/** @rule fremen.arrival */
function walksIn({ seat, from, to }: Route): boolean {
  return seat === FREMEN && from === RESERVES && FREMEN_RANGE.includes(territoryOf(to));
}

/**
 * Beyond their range, reserves travel as a cross-shipment would, so they need that right.
 * @rule guild.ally-fremen
 */
const rangeLimit: Part = ShipmentBar.on((scene, route) => {
  const { seat, from } = route;
  if (
    seat !== FREMEN ||
    from !== RESERVES ||
    walksIn(route) ||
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
  (_scene, { route }, fare) => (walksIn(route) ? { cost: 0, claim: 'fremen.arrival', bankKeeps: true } : fare),
  'waiver',
);

/** @rule bg.accompany-limit */
const onPlanet: Part = ReservesOffPlanet.on((_scene, seat, offPlanet) => offPlanet && seat !== FREMEN);

export const desertArrival: Part[] = [rangeLimit, freePassage, onPlanet];
