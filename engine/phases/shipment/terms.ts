import {
  entryRefusal,
  isEnclosed,
  isWorld,
  RESERVES,
  reservesOf,
  sizeOf,
  stackAt,
  stormRefusal,
  territoryOf,
  type Entrance,
  type PieceId,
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
  /** Set where the cost rests on a power that later steps look for. */
  cause?: 'guild-rate' | 'lent-token';
  /** Whether the bank keeps it, whatever power would collect it. */
  bankKeeps: boolean;
}

/** A shipment that does not start in reserves. `world` is another faction's. */
export interface Transport {
  seat: Seat;
  from: 'board' | 'world';
  to: 'board' | 'world' | 'reserves';
}

export const MayTransport: Modifier<Transport, boolean> = defineModifier('shipment', 'MayTransport');
/** The places off Arrakis that a seat could name as a destination. */
export const OffWorldDestinations: Modifier<Seat, PieceId[]> = defineModifier('shipment', 'OffWorldDestinations');
export const ShipmentBar: Constraint<Route> = defineConstraint('shipment', 'ShipmentBar');
/** Whether a seat's reserves wait off the planet. */
export const HasReservesOffPlanet: Modifier<Seat, boolean> = defineModifier('shipment', 'HasReservesOffPlanet');
/** How many forces a shipment may carry for nothing, beside at least one that is paid for. */
export const FreeRiders: Modifier<Route, number> = defineModifier('shipment', 'FreeRiders');
/** How many forces a shipment is priced as, given how many are not free riders. */
export const PricedForces: Modifier<Route, number> = defineModifier('shipment', 'PricedForces');
/** Later stages prevail: a faction's rate over the general rule, and a card's over both. */
export const ShipmentFare = defineModifier<{ route: Route; forces: number }, Fare>('shipment', 'ShipmentFare').inStages(
  'power',
  'offer',
  'card',
  'waiver',
);

/**
 * @rule shipment.cost
 * @rule homeworld.invade-cost
 * @rule homeworld.from-dune-cost
 * @rule ixians.tokens
 * @rule discovery.location-shipment
 */
export function fullFare({ to }: Route, forces: number): number {
  return forces * (to === RESERVES || isWorld(to) || isEnclosed(territoryOf(to)) ? 1 : 2);
}

/** @rule skills.smuggler.standing */
function payingOf(scene: Scene, route: Route, carried: number): number {
  if (carried <= 1) return carried;
  return PricedForces.apply(scene, route, Math.max(1, carried - FreeRiders.apply(scene, route, 0)));
}

/** @rule game.faction-precedence */
function prevailingFare(scene: Scene, route: Route, forces: number): Fare {
  return ShipmentFare.apply(
    scene,
    { route, forces },
    { cost: fullFare(route, forces), claim: 'shipment.cost', bankKeeps: false },
  );
}

export function fareFor(scene: Scene, route: Route, carried: number): Fare {
  return prevailingFare(scene, route, payingOf(scene, route, carried));
}

export function isOffPlanet(scene: Scene, { seat, from }: Route): boolean {
  return from === RESERVES && HasReservesOffPlanet.apply(scene, seat, true);
}

/** @rule bg.ship-fighters */
function fromReserves(seat: Seat, to: PieceId): Entrance {
  return { seat, to, cause: 'shipment', advisors: false };
}

export function entranceOf(scene: Scene, { seat, from, to }: Route): Entrance {
  if (from === RESERVES) return fromReserves(seat, to);
  return { seat, to, cause: 'transfer', advisors: stackAt(scene, seat, from)?.advisors === true };
}

export function transportOf({ seat, from, to }: Route): Transport {
  return {
    seat,
    from: isWorld(from) ? 'world' : 'board',
    to: to === RESERVES ? 'reserves' : isWorld(to) ? 'world' : 'board',
  };
}

/**
 * @rule shipment.no-return
 * @rule homeworld.from-dune
 * @rule homeworld.own-world
 */
function transportRefusal(scene: Scene, transport: Transport): Refusal | undefined {
  if (MayTransport.apply(scene, transport, false)) return undefined;
  if (transport.from === 'world')
    return illegal('q.homeworld-departure', 'Nothing allows that shipment from a foreign world.');
  if (transport.to === 'world')
    return illegal('homeworld.from-dune', 'Forces on Arrakis cannot be shipped to a world.');
  const message =
    transport.to === 'reserves'
      ? 'Forces cannot be shipped back to reserves.'
      : 'Forces on the board cannot be shipped.';
  return illegal('shipment.no-return', message);
}

export function sourceRefusal(scene: Scene, seat: Seat, from: string): Refusal | undefined {
  if (from === RESERVES)
    return sizeOf(reservesOf(scene, seat)) > 0
      ? undefined
      : illegal('shipment.destination', 'No forces are in reserves.');
  const easiest = transportOf({ seat, from, to: from });
  return transportRefusal(scene, easiest) ?? stormRefusal(scene, from);
}

/** @rule shipment.destination */
function destinationRefusal(scene: Scene, route: Route): Refusal | undefined {
  const { from, to } = route;
  if (to === RESERVES) return undefined;
  if (from !== RESERVES && territoryOf(from) === territoryOf(to)) {
    return illegal('shipment.destination', 'A shipment goes to another territory.');
  }
  return ShipmentBar.check(scene, route) ?? entryRefusal(scene, entranceOf(scene, route));
}

export function routeRefusal(scene: Scene, route: Route): Refusal | undefined {
  const untransportable = route.from === RESERVES ? undefined : transportRefusal(scene, transportOf(route));
  return untransportable ?? destinationRefusal(scene, route);
}
