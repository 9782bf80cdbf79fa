import { aidField, byHome, RESERVES, reservesOf } from '../../../board/index.ts';
import {
  amount,
  choice,
  defineOffer,
  openIf,
  type Fields,
  type Form,
  type Part,
  type Sight,
} from '../../../kernel/index.ts';
import {
  fareFor,
  fareRefusal,
  FreeRiders,
  isDueToShip,
  landingPlaces,
  Mover,
  newShipment,
  routeRefusal,
  shipmentSummary,
  type Route,
  type Shipping,
} from '../../../phases/index.ts';
import { RICHESE } from '../sheet.ts';
import { landingRefusal, shipWithToken } from './landing.ts';
import { MayEscortNoField, NO_FIELDS, repeatRefusal } from './token.ts';

const CLAIM = 'richese.no-field.ship';

/**
 * Asks where a token is to land, at the price of one force.
 * @rule richese.no-field.ship
 */
export function* landingField(sight: Sight): Fields<Route> {
  const routeTo = (to: string): Route => ({ seat: sight.seat, from: RESERVES, to });
  return routeTo(
    yield* choice({
      name: 'to',
      label: 'To',
      claim: 'shipment.destination',
      of: 'piece',
      values: landingPlaces(sight),
      check: (to) => routeRefusal(sight, routeTo(to)) ?? fareRefusal(sight, routeTo(to), 1),
    }),
  );
}

/** @rule richese-world.high */
function escortLimit(sight: Sight, route: Route): number {
  return MayEscortNoField.apply(sight, undefined, false) ? Infinity : FreeRiders.apply(sight, route, 0);
}

/**
 * Asks for ordinary forces to land beside the token, from the reserves that are not `spokenFor`.
 * @rule skills.smuggler.no-field
 */
export function* escortField(sight: Sight, route: Route, spokenFor: number = 0): Fields<number> {
  const limit = escortLimit(sight, route);
  if (limit === 0) return 0;
  return yield* amount({
    name: 'forces',
    label: 'Ordinary forces beside it',
    claim: 'richese-world.high',
    min: 0,
    max: Math.min(limit, reservesOf(sight, RICHESE).normal - spokenFor),
    fallback: 0,
    check: (forces) => fareRefusal(sight, route, forces + 1),
  });
}

const shipForm: Form<null, { token: number; shipping: Shipping }> = {
  type: 'ship-no-field',
  label: 'Ship a No-Field',
  claim: CLAIM,
  barred: landingRefusal,
  /** @rule richese.no-field.ship */
  *fields(sight) {
    const token = yield* choice({
      name: 'token',
      label: 'No-Field',
      claim: 'richese.no-field.tokens',
      values: NO_FIELDS,
      check: (each) => repeatRefusal(sight, each),
    });
    const route = yield* landingField(sight);
    const group = { normal: yield* escortField(sight, route), elite: 1 };
    const aid = yield* aidField(sight.own, fareFor(sight, route, group.normal + 1).cost);
    return { token, shipping: { ...route, group, parts: byHome(sight, RICHESE, group), aid } };
  },
  summary: (sight, { shipping }) => shipmentSummary(sight, shipping),
};

export const shipNoField: Part = defineOffer({
  form: shipForm,
  timing: 'timely',
  during: [Mover],
  /** @rule richese.no-field.ship */
  params: (game, seat) => openIf(seat === RICHESE && isDueToShip(game, seat)),
  run: (game, _seat, { token, shipping }) => shipWithToken(game, token, newShipment(game, shipping)),
});
