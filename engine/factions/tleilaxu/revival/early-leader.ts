import * as z from 'zod';
import {
  costRefusal,
  countSchema,
  deadLeadersOf,
  distinct,
  leaderOf,
  ownerOf,
  secret,
  spendable,
  type LeaderId,
} from '../../../board/index.ts';
import {
  amount,
  choice,
  defineEffect,
  defineOffer,
  defineOption,
  definePower,
  defineTally,
  defineTries,
  denyPower,
  illegal,
  openIf,
  seatSchema,
  type EffectDef,
  type Form,
  type FrameDef,
  type Game,
  type Part,
  type Power,
  type Refusal,
  type Seat,
  type Seated,
  type Sight,
  type Tally,
} from '../../../kernel/index.ts';
import { declareLeader, leaderTurnRefusal, RevivalPhase, RevivalPowers, termsFor } from '../../../phases/index.ts';
import { TLEILAXU } from '../sheet.ts';
import { revivalEvents } from './events.ts';
import { buyBackErrand, livingGholasForSale, sellLivingGhola } from './ghola-sale.ts';

export const EARLY_LEADER = 'tleilaxu.early-leader';
/** Counts a seat's requests this turn, so that a bot asks only once. */
export const LeaderRequests: Tally = defineTally('leader-requests', 'phase');
/** About a leader that a Karama has kept from being sold. */
const NotEarly: EffectDef = defineEffect('not-early', 'phase');
/** A form needs a bound, and no purse comes near this one. */
const HIGHEST_PRICE = 99;

/** @rule auto.three-tries.leader */
const requests = defineTries('ask-leader', 'phase', 'That leader has been asked for three times this turn.');

export interface LeaderRequest {
  buyer: Seat;
  leader: LeaderId;
}

/**
 * @rule tleilaxu.ghola.buyback
 * @rule tleilaxu.early-leader
 */
function leadersToAskFor(sight: Sight): LeaderId[] {
  const born = sight.table.deadLeaders.filter((leader) => leaderOf(sight, leader).faction === sight.seat);
  return distinct([...deadLeadersOf(sight), ...born, ...livingGholasForSale(sight)]);
}

/**
 * Nobody need bargain for what the ordinary rules give.
 * @rule tleilaxu.early-leader.unavailable
 * @rule tleilaxu.early-leader.kwisatz
 */
function entitlement(sight: Sight, leader: LeaderId): Refusal | undefined {
  const noneLeft = sight.own.leaders.every((each) => ownerOf(sight, each) !== sight.seat);
  return noneLeft || !termsFor(sight, leader).refusal
    ? illegal('tleilaxu.early-leader.unavailable', 'The ordinary revival of leaders applies, at its usual price.')
    : undefined;
}

/**
 * @rule tleilaxu.karama.early-leader
 * @rule tleilaxu.ghola.buyback
 * @rule tleilaxu.early-leader.unavailable
 * @rule auto.three-tries.leader
 */
function askRefusal(sight: Sight, leader: LeaderId): Refusal | undefined {
  if (NotEarly.about(leader).has(sight))
    return illegal('tleilaxu.karama.early-leader', 'A Karama has kept that leader in the Tanks this turn.');
  const entitled = ownerOf(sight, leader) === TLEILAXU ? undefined : entitlement(sight, leader);
  return entitled ?? requests.refusal(sight, sight.seat, leader);
}

/**
 * @rule tleilaxu.early-leader
 * @rule tleilaxu.early-leader.unavailable
 */
const askForm: Form<null, LeaderId> = {
  type: 'ask-leader',
  label: "Ask the Tleilaxu's price for a leader",
  claim: EARLY_LEADER,
  barred(sight) {
    const refusals = leadersToAskFor(sight).map((leader) => askRefusal(sight, leader));
    return leaderTurnRefusal(sight, sight.seat) ?? (refusals.includes(undefined) ? undefined : refusals[0]);
  },
  fields: (sight) =>
    choice({
      name: 'leader',
      label: 'Leader',
      claim: EARLY_LEADER,
      of: 'leader',
      values: leadersToAskFor(sight),
      outside: 'That is no dead leader of yours.',
      check: (leader) => askRefusal(sight, leader),
    }),
};

export interface LeaderQuote extends Seated {
  leader: LeaderId;
  price: number;
}

/** @rule tleilaxu.early-leader */
export const acceptPriceForm: Form<LeaderQuote, undefined> = {
  type: 'accept-price',
  label: 'Pay the price',
  claim: EARLY_LEADER,
  barred: ({ own }, { price }) => costRefusal(spendable(own), price, EARLY_LEADER),
  summary: (_sight, _answer, { price }) => `Costs ${price} spice.`,
};

/** @rule tleilaxu.early-leader */
const Quote: FrameDef<LeaderQuote> = defineOption({
  kind: 'leader-quote',
  schema: z.strictObject({ seat: seatSchema, leader: z.string(), price: countSchema }),
  title: ({ rules }, { seat, leader, price }) =>
    `${rules.name(seat)} may pay ${price} spice for ${rules.name(leader)}.`,
  form: acceptPriceForm,
  params: (_game, quote) => quote,
  /** @rule q.ghola-sale */
  run(game, { seat, leader, price }) {
    if (game.own(TLEILAXU).leaders.includes(leader)) sellLivingGhola(game, seat, leader, price);
    else declareLeader(game, seat, leader, { cost: price, claim: EARLY_LEADER, cause: 'early-sale' });
  },
});

/** @rule tleilaxu.early-leader */
export const namePriceForm: Form<LeaderRequest, number> = {
  type: 'name-price',
  label: 'Name a price',
  claim: EARLY_LEADER,
  /** @rule q.ghola-sale */
  barred: (sight, { leader }) =>
    ownerOf(sight, leader) === TLEILAXU && ![...sight.own.leaders, ...deadLeadersOf(sight)].includes(leader)
      ? illegal('q.ghola-sale', 'That ghola is a captive.')
      : undefined,
  fields: () => amount({ name: 'spice', label: 'Spice', claim: EARLY_LEADER, min: 0, max: HIGHEST_PRICE }),
};

/** @rule tleilaxu.early-leader */
const Request: FrameDef<Seated & LeaderRequest> = defineOption({
  kind: 'leader-request',
  schema: z.strictObject({ seat: seatSchema, buyer: seatSchema, leader: z.string() }),
  title: ({ rules }, { buyer, leader }) =>
    `The Tleilaxu may name ${rules.name(buyer)} a price for ${rules.name(leader)}, or pass to refuse.`,
  form: namePriceForm,
  params: (_game, { buyer, leader }): LeaderRequest => ({ buyer, leader }),
  run(game, { buyer, leader }, price) {
    game.tell(TLEILAXU, revivalEvents.priceNamed({ leader, spice: price }));
    game.push(Quote, { seat: buyer, leader, price });
  },
});

/**
 * The request is public, so it gives away a leader that was killed unseen.
 * @rule auto.three-tries.leader
 */
function ask(game: Game, buyer: Seat, leader: LeaderId): void {
  requests.count(game, buyer, leader);
  game.tell(buyer, revivalEvents.leaderRequested({ leader }), [secret.leaders(buyer)]);
  game.push(Request, { seat: TLEILAXU, buyer, leader });
}

const sell: Power<LeaderId> = definePower({
  id: EARLY_LEADER,
  schema: z.string(),
  show: (leader) => leader,
  /** @rule tleilaxu.karama.early-leader */
  deny(game, use) {
    NotEarly.about(use.data).set(game, null);
    denyPower(game, use, revivalEvents.leaderSaleDenied({ leader: use.data }));
  },
});

/** @rule tleilaxu.karama.early-leader */
const checkpoint: Part = RevivalPowers.on(({ rules }, { cause, leader }) =>
  leader && cause === 'early-sale' ? sell.use(TLEILAXU, `revive ${rules.name(leader)} early`, leader) : undefined,
);

export const earlyLeaders: Part[] = [
  LeaderRequests,
  NotEarly,
  Request,
  requests,
  Quote,
  sell,
  checkpoint,
  buyBackErrand,
  defineOffer({
    form: askForm,
    timing: 'timely',
    during: [RevivalPhase],
    params: (game, seat) => openIf(seat !== TLEILAXU && leadersToAskFor(game.sight(seat)).length > 0),
    run(game, buyer, leader) {
      LeaderRequests.add(game, buyer, 1);
      ask(game, buyer, leader);
    },
  }),
];
