import {
  aidField,
  allyOf,
  factionOf,
  homePiles,
  mixesOfSize,
  reservesOf,
  sizeOf,
  spreadOver,
  type Group,
} from '../../../board/index.ts';
import {
  amount,
  choice,
  defineEffect,
  defineOffer,
  defineRuling,
  defineTries,
  illegal,
  type EffectDef,
  type Fields,
  type Form,
  type Part,
  type Refusal,
  type Ruling,
  type Scene,
  type Seat,
  type Sight,
} from '../../../kernel/index.ts';
import {
  fareFor,
  FreeRiders,
  HasMoved,
  HasReservesOffPlanet,
  isDueToShip,
  Mover,
  type Fare,
  type Route,
  type ShipmentData,
} from '../../../phases/index.ts';
import { RICHESE } from '../sheet.ts';
import { noFieldEvents } from './events.ts';
import { landingRefusal, shipWithToken } from './landing.ts';
import { landingField } from './ship.ts';
import { forcesBehind, NO_FIELDS, repeatRefusal } from './token.ts';

const CLAIM = 'richese.alliance.no-field';
/** Holds, for the ally, the token on offer this turn. */
export const NoFieldLoan: EffectDef<number | typeof NO_LOAN> = defineEffect('no-field-loan', 'turn');
const NO_LOAN = 'none';

const lentZero: Ruling<'allowed' | 'barred'> = defineRuling({
  id: 'lent-zero',
  claim: 'q.no-field-ally',
  question: 'May an ally of Richese ship with the 0 No-Field?',
  readings: {
    allowed: 'It may: the ally pays and lands nothing, and the 3 and the 5 are both free for the next shipment.',
    barred: 'Only the 3 and the 5 can be lent.',
  },
  default: () => 'allowed',
  presets: { 'treachery-online': 'barred' },
});

const lentToFremen: Ruling<'barred' | 'allowed'> = defineRuling({
  id: 'lent-to-fremen',
  claim: 'q.no-field-ally.fremen',
  question: 'May the Fremen ship with the No-Field of their Richese ally?',
  readings: {
    barred: 'No: their reserves are on the planet.',
    allowed: 'Yes, to where their reserves may arrive anyway.',
  },
  default: () => 'barred',
  presets: { 'treachery-online': 'allowed' },
});

/** @rule auto.three-tries.no-field */
const offers = defineTries('lend-no-field', 'phase', 'That No-Field has been offered three times in this phase.');

function loanTo(scene: Scene, seat: Seat): number | undefined {
  const token = NoFieldLoan.get(scene, seat);
  return NO_FIELDS.find((each) => each === token);
}

/** @rule q.no-field-ally */
function zeroRefusal(scene: Scene, token: number): Refusal | undefined {
  return token === 0 && lentZero.in(scene) === 'barred'
    ? illegal('q.no-field-ally', 'The 0 cannot be lent.')
    : undefined;
}

/** @rule q.no-field-ally.fremen */
function borrowerRefusal(scene: Scene, ally: Seat): Refusal | undefined {
  return HasReservesOffPlanet.apply(scene, ally, true) || lentToFremen.in(scene) === 'allowed'
    ? undefined
    : illegal('q.no-field-ally.fremen', `The reserves of ${scene.rules.name(ally)} are not off the planet.`);
}

const lendForm: Form<Seat, number | typeof NO_LOAN> = {
  type: 'lend-no-field',
  label: 'Offer a No-Field to ally',
  claim: CLAIM,
  barred(sight, ally) {
    const lendable = NO_FIELDS.filter((token) => !repeatRefusal(sight, token) && !zeroRefusal(sight, token));
    /** @rule auto.three-tries.no-field */
    const spent =
      loanTo(sight, ally) === undefined ? offers.refusalOfAll(sight, RICHESE, lendable.map(String)) : undefined;
    return borrowerRefusal(sight, ally) ?? spent;
  },
  fields: (sight, ally) =>
    choice<number | typeof NO_LOAN>({
      name: 'token',
      label: 'No-Field',
      claim: 'richese.no-field.tokens',
      values: loanTo(sight, ally) === undefined ? NO_FIELDS : [...NO_FIELDS, NO_LOAN],
      names: { [NO_LOAN]: 'Withdraw the offer' },
      check: (token) =>
        token === NO_LOAN
          ? undefined
          : (repeatRefusal(sight, token) ?? zeroRefusal(sight, token) ?? offers.refusal(sight, RICHESE, String(token))),
    }),
};

const lend: Part = defineOffer({
  form: lendForm,
  timing: 'any-time',
  /** @rule richese.alliance.no-field.offer */
  params(game, seat) {
    const { phase } = game.table;
    const ally = seat === RICHESE && (phase === 'revival' || phase === 'shipment') && allyOf(game, seat);
    return ally && !HasMoved.has(game, ally) ? ally : undefined;
  },
  /**
   * @rule richese.alliance.no-field.offer
   * @rule auto.three-tries.no-field
   */
  run(game, seat, token) {
    const ally = allyOf(game, seat) as Seat;
    NoFieldLoan.set(game, ally, token);
    if (token !== NO_LOAN) offers.count(game, seat, String(token));
    game.tell(
      seat,
      token === NO_LOAN ? noFieldEvents.loanWithdrawn({ ally }) : noFieldEvents.loanOffered({ ally, token }),
    );
  },
});

/** @rule richese.alliance.no-field.turn */
function* mixField(sight: Sight, count: number): Fields<Group> {
  const reserves = reservesOf(sight, sight.seat);
  const values = mixesOfSize(reserves, count).map(({ elite }) => elite);
  const label = `Of which ${factionOf(sight, sight.seat).elite?.name}`;
  const field = { name: 'elite', label, claim: `${CLAIM}.turn`, values, fallback: values[0] };
  const elite = reserves.elite > 0 ? yield* choice(field) : 0;
  return { normal: count - elite, elite };
}

/**
 * Asks how many forces come free beside those that the token brings.
 * @rule skills.smuggler.no-field
 */
function* ridersField(sight: Sight, route: Route, brought: number): Fields<number> {
  const max = Math.min(FreeRiders.apply(sight, route, 0), sizeOf(reservesOf(sight, sight.seat)) - brought);
  if (max === 0) return 0;
  return yield* amount({ name: 'forces', label: 'Free forces beside it', claim: CLAIM, min: 0, max, fallback: 0 });
}

/**
 * @rule richese.alliance.no-field.price
 * @rule richese.alliance.no-field.price.guild
 */
function lentFare(scene: Scene, route: Route): Fare {
  return { ...fareFor(scene, route, 1), claim: 'richese.alliance.no-field.price', cause: 'lent-token' };
}

export const borrowForm: Form<number, { token: number; shipment: ShipmentData }> = {
  type: 'ship-lent-no-field',
  label: 'Ship with the lent No-Field',
  claim: CLAIM,
  barred: (sight, token) => landingRefusal(sight) ?? repeatRefusal(sight, token),
  /** @rule richese.alliance.no-field */
  *fields(sight, token) {
    const route = yield* landingField(sight);
    const brought = forcesBehind(sight, sight.seat, token);
    const group = yield* mixField(sight, brought + (yield* ridersField(sight, route, brought)));
    const parts = spreadOver(homePiles(sight, sight.seat), group).filter((part) => sizeOf(part) > 0);
    const fare = lentFare(sight, route);
    const aid = yield* aidField(sight.own, fare.cost);
    return { token, shipment: { ...route, ...fare, group, parts, aid, stopped: false } };
  },
  summary: (_sight, { shipment }) => `Lands ${sizeOf(shipment.group)} for ${shipment.cost} spice.`,
};

const borrow: Part = defineOffer({
  form: borrowForm,
  timing: 'timely',
  during: [Mover],
  /** @rule richese.alliance.no-field.turn */
  params: (game, seat) => (isDueToShip(game, seat) && allyOf(game, seat) === RICHESE ? loanTo(game, seat) : undefined),
  run: (game, _seat, { token, shipment }) => shipWithToken(game, token, shipment),
});

export const lending: Part[] = [NoFieldLoan, lentZero, lentToFremen, lend, borrow, offers];
