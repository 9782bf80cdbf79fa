import {
  entryRefusal,
  isStronghold,
  sizeOf,
  stackAt,
  stormRefusal,
  territoryOf,
  type Entrance,
} from '../../board/index.ts';
import {
  defineConstraint,
  defineModifier,
  illegal,
  type Constraint,
  type Modifier,
  type Refusal,
  type Scene,
  type Seat,
} from '../../kernel/index.ts';

export const RESERVES = 'reserves';

/** Where a shipment starts and ends: a piece, or `reserves`. */
export interface Route {
  seat: Seat;
  from: string;
  to: string;
}

export interface Fare {
  cost: number;
  /** The rule that set the cost. */
  claim: string;
  /** Whether the bank keeps it, whatever power would collect it. */
  bankKeeps: boolean;
}

/** Whether a seat may ship from the board: to another territory, or to its reserves. */
export const MayTransport: Modifier<{ seat: Seat; toReserves: boolean }, boolean> = defineModifier('may-transport');
export const ShipmentBar: Constraint<Route> = defineConstraint('shipment');
/** Whether a seat's reserves wait off the planet. */
export const ReservesOffPlanet: Modifier<Seat, boolean> = defineModifier('reserves-off-planet');
/** Later stages prevail: a faction's rate over the general rule, and a card's over both. */
export const ShipmentFare: Modifier<{ route: Route; forces: number }, Fare> = defineModifier('shipment-fare', [
  'power',
  'card',
  'waiver',
]);

/** @rule shipment.cost */
export function fullFare({ to }: Route, forces: number): number {
  return forces * (to === RESERVES || isStronghold(territoryOf(to)) ? 1 : 2);
}

/** @rule game.faction-precedence */
export function fareFor(scene: Scene, route: Route, forces: number): Fare {
  return ShipmentFare.apply(
    scene,
    { route, forces },
    { cost: fullFare(route, forces), claim: 'shipment.cost', bankKeeps: false },
  );
}

export function isOffPlanet(scene: Scene, { seat, from }: Route): boolean {
  return from === RESERVES && ReservesOffPlanet.apply(scene, seat, true);
}

export function entranceOf(scene: Scene, { seat, from, to }: Route): Entrance {
  if (from === RESERVES) return { seat, to, cause: 'shipment', advisors: false };
  return { seat, to, cause: 'transfer', advisors: stackAt(scene, seat, from)?.advisors ?? false };
}

/** @rule shipment.no-return */
function transportRefusal(scene: Scene, seat: Seat, toReserves: boolean): Refusal | undefined {
  if (MayTransport.apply(scene, { seat, toReserves }, false)) return undefined;
  return illegal(
    'shipment.no-return',
    toReserves ? 'Forces cannot be shipped back to reserves.' : 'Forces on the board cannot be shipped.',
  );
}

export function sourceRefusal(scene: Scene, seat: Seat, from: string): Refusal | undefined {
  if (from !== RESERVES) return transportRefusal(scene, seat, false) ?? stormRefusal(scene, from);
  return sizeOf(scene.table.players[seat].reserves) > 0
    ? undefined
    : illegal('shipment.destination', 'No forces are in reserves.');
}

/** @rule shipment.destination */
export function routeRefusal(scene: Scene, route: Route): Refusal | undefined {
  const { seat, from, to } = route;
  if (to === RESERVES) return transportRefusal(scene, seat, true);
  if (from !== RESERVES && territoryOf(from) === territoryOf(to)) {
    return illegal('shipment.destination', 'A shipment goes to another territory.');
  }
  return ShipmentBar.check(scene, route) ?? entryRefusal(scene, entranceOf(scene, route));
}
