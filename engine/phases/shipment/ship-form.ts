import {
  aidField,
  costRefusal,
  fundsWithAid,
  gatherFields,
  hasStandIn,
  holdsAlly,
  homesOf,
  pileAt,
  placesOf,
  reserveFields,
  RESERVES,
  sizeOf,
  smallestOf,
  stackAt,
  stacksOf,
  territoryOf,
  totalOf,
  type Detachment,
  type Group,
} from '../../board/index.ts';
import { choice, illegal, type Fields, type Form, type Refusal, type Sight } from '../../kernel/index.ts';
import { fareFor, OffWorldDestinations, routeRefusal, sourceRefusal, type Route } from './terms.ts';

export interface Shipping extends Route {
  group: Group;
  parts: Detachment[];
  /** The ally's share of the fare. */
  aid: number;
}

export function fareRefusal(sight: Sight, route: Route, forces: number): Refusal | undefined {
  const { cost, claim } = fareFor(sight, route, forces);
  return costRefusal(fundsWithAid(sight.own), cost, claim);
}

function standInRefusal(sight: Sight, { seat, to }: Route, { elite }: Group): Refusal | undefined {
  if (to !== RESERVES || elite === 0 || !hasStandIn(sight, seat)) return undefined;
  return illegal('shipment.no-return', 'A face-down token cannot go to reserves: reveal it first.');
}

function cargoRefusal(sight: Sight, route: Route, group: Group): Refusal | undefined {
  return standInRefusal(sight, route, group) ?? fareRefusal(sight, route, sizeOf(group));
}

/** The places that a seat could name for a shipment to land. */
export function landingPlaces(sight: Sight): string[] {
  return [...placesOf(sight), ...OffWorldDestinations.apply(sight, sight.seat, [])];
}

function* routeFields(sight: Sight): Fields<Route> {
  const { seat } = sight;
  const homes = homesOf(sight, seat);
  const from = yield* choice({
    name: 'from',
    label: 'From',
    claim: 'shipment.no-return',
    of: 'piece',
    values: [
      RESERVES,
      ...stacksOf(sight, seat)
        .map(({ at }) => at)
        .filter((at) => !homes.includes(at)),
    ],
    fallback: RESERVES,
    check: (place) => sourceRefusal(sight, seat, place),
  });
  const least = smallestOf(pileAt(sight, seat, from));
  const to = yield* choice({
    name: 'to',
    label: 'To',
    claim: 'shipment.destination',
    of: 'piece',
    values: [...landingPlaces(sight), ...(from === RESERVES ? [] : [RESERVES])],
    check: (place) =>
      routeRefusal(sight, { seat, from, to: place }) ?? cargoRefusal(sight, { seat, from, to: place }, least),
  });
  return { seat, from, to };
}

function* shipFields(sight: Sight): Fields<Shipping> {
  const route = yield* routeFields(sight);
  const limits = {
    claim: 'shipment.destination',
    shipped: true,
    check: (group: Group) => cargoRefusal(sight, route, group),
  };
  const source = stackAt(sight, route.seat, route.from);
  const parts = source ? yield* gatherFields(sight, source, limits) : yield* reserveFields(sight, limits);
  const group = totalOf(parts);
  const aid = yield* aidField(sight.own, fareFor(sight, route, sizeOf(group)).cost);
  return { seat: route.seat, from: route.from, to: route.to, group, parts, aid };
}

export function shipmentSummary(sight: Sight, shipping: Shipping): string {
  const { cost } = fareFor(sight, shipping, sizeOf(shipping.group));
  const besideAlly = shipping.to !== RESERVES && holdsAlly(sight, sight.seat, territoryOf(shipping.to));
  return `${cost > 0 ? `Costs ${cost} spice.` : 'Free.'}${besideAlly ? ' An ally is there: move straight out, or lose these forces.' : ''}`;
}

export const shipForm: Form<null, Shipping> = {
  type: 'ship',
  label: 'Ship',
  claim: 'shipment.sequence',
  fields: shipFields,
  summary: shipmentSummary,
};
