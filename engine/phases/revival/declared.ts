import * as z from 'zod';
import {
  contains,
  countSchema,
  describeGroup,
  EscrowOwed,
  escrowSpice,
  groupSchema,
  isDead,
  Leaders,
  pay,
  releaseSpice,
  BeforeRevival,
  reviveForces,
  reviveLeader,
  sizeOf,
  starredRefusal,
  sum,
  type Group,
  type LeaderId,
} from '../../board/index.ts';
import {
  afterCheckpoint,
  defineCheckpoint,
  defineEffect,
  defineFrame,
  defineModifier,
  defineTally,
  defineTrigger,
  done,
  seatSchema,
  type Checkpoint,
  type EffectDef,
  type FrameDef,
  type Game,
  type Modifier,
  type Next,
  type Part,
  type Seat,
  type Tally,
  type Trigger,
} from '../../kernel/index.ts';
import { revivalEvents } from './events.ts';
import { hearObjections, Objections, ReviverBar } from './objections.ts';

export const RevivedLeader: EffectDef = defineEffect('leader-revived', 'phase');
export const RevivedForces: Tally = defineTally('revived', 'phase');
export const RevivedFree: Tally = defineTally('revived-free', 'phase');

/** A revival that a seat has asked for, at a price that no longer moves. */
export interface Declaration {
  seat: Seat;
  /** The rule under which it returns. */
  claim: string;
  /** Set for a leader that is sold back ahead of its time. */
  cause?: 'early-sale';
  cost: number;
  /** Null where it is of forces. */
  leader: LeaderId | null;
  group: Group;
  /** The part of the group that is not free. */
  bought: Group;
}

/** What a seat pays for a revival, given its list price. */
export const RevivalPrice: Modifier<{ seat: Seat; leader: LeaderId | null }, number> = defineModifier(
  'revival',
  'RevivalPrice',
);
/** Where the powers that a revival relies on can be cancelled. */
export const RevivalPowers: Checkpoint<Declaration> = defineCheckpoint('revival', 'RevivalPowers');
export const AfterRevivalLapsed: Trigger<Seat> = defineTrigger('revival', 'AfterRevivalLapsed');

function freeIn({ group, bought }: Declaration): number {
  return sizeOf(group) - sizeOf(bought);
}

/** A card played in a window may have brought the same pieces back, or used the turn's starred revival. */
function stands(game: Game, declared: Declaration): boolean {
  const { seat, leader, group } = declared;
  if (ReviverBar.check(game, { seat, free: freeIn(declared) })) return false;
  if (leader !== null) return isDead(game, leader) || game.own(seat).buried.includes(leader);
  return contains(game.table.players[seat].tanks, group) && !starredRefusal(game, seat, group);
}

/**
 * The seat is asked again rather than charged a new price, which would tell the table whether it could pay.
 * @rule revival.lapse
 * @rule deploy.no-return-no-offer
 */
function lapse(game: Game, { seat, cost }: Declaration): Next {
  releaseSpice(game, seat, cost);
  game.tell(seat, revivalEvents.lapsed());
  AfterRevivalLapsed.fire(game, seat);
  return done();
}

/**
 * @rule karama.passive-immune
 * @rule homeworld.threshold-batch
 * @rule deploy.frozen-price
 */
function returnForces(game: Game, declared: Declaration): void {
  const { seat, group, bought, cost, claim } = declared;
  const free = freeIn(declared);
  pay(game, seat, cost);
  RevivedForces.add(game, seat, sizeOf(group));
  RevivedFree.add(game, seat, free);
  reviveForces(game, { seat, group, source: 'normal', free, bought, claim });
  if (cost > 0) game.tell(seat, revivalEvents.paid({ spice: cost }));
}

/**
 * @rule revival.leader-cost
 * @rule atreides.kh-revival
 * @rule tleilaxu.early-leader.limit
 */
function returnLeader(game: Game, { seat, cost, claim }: Declaration, leader: LeaderId): void {
  pay(game, seat, cost);
  RevivedLeader.set(game, seat);
  reviveLeader(game, seat, leader, claim);
  game.tell(seat, revivalEvents.paid({ spice: cost }, claim));
}

/** @rule revival.check-order */
function complete(game: Game, declared: Declaration): Next {
  const { seat, cost, leader } = declared;
  releaseSpice(game, seat, cost);
  BeforeRevival.fire(game, { payer: seat, spice: cost, free: freeIn(declared) });
  if (leader === null) returnForces(game, declared);
  else returnLeader(game, declared, leader);
  return done();
}

const DeclaredRevival: FrameDef<Declaration> = defineFrame({
  kind: 'declared-revival',
  schema: z.strictObject({
    seat: seatSchema,
    claim: z.string(),
    cause: z.literal('early-sale').optional(),
    cost: countSchema,
    leader: z.string().nullable(),
    group: groupSchema,
    bought: groupSchema,
  }),
  loadProblem({ rules }, { leader, group, bought }) {
    if (leader !== null && !rules.find(Leaders, leader)) return `"${leader}" is no leader of this game`;
    return contains(group, bought) ? undefined : 'more forces are paid for than revived';
  },
  steps: {
    /** @rule revival.check-order */
    powers(game: Game, declared: Declaration): Next<'settle'> {
      if (!stands(game, declared)) return lapse(game, declared);
      RevivalPowers.consult(game, declared);
      return 'settle';
    },
    /** @rule revival.lapse */
    settle: afterCheckpoint((game, declared: Declaration, stood) =>
      stood && stands(game, declared) ? complete(game, declared) : lapse(game, declared),
    ),
  },
});

/**
 * The price waits in escrow while others have their say. A leader goes unnamed, since its death may be a secret.
 * @rule revival.check-order
 */
export function declareRevival(game: Game, declared: Declaration): void {
  const { seat, cost, leader, group } = declared;
  escrowSpice(game, seat, cost);
  hearObjections(game, { seat, free: freeIn(declared) }, leader ? 'a leader' : describeGroup(game, seat, group));
  game.push(DeclaredRevival, declared);
}

export function declareLeader(
  game: Game,
  seat: Seat,
  leader: LeaderId,
  terms: Pick<Declaration, 'cost' | 'claim' | 'cause'>,
): void {
  const none = (): Group => ({ normal: 0, elite: 0 });
  declareRevival(game, { seat, ...terms, leader, group: none(), bought: none() });
}

export const declaredRevivals: Part[] = [
  Objections,
  DeclaredRevival,
  RevivedLeader,
  RevivedForces,
  RevivedFree,
  EscrowOwed.on(
    (game, seat, owed) => owed + sum(game.all(DeclaredRevival).map((each) => (each.seat === seat ? each.cost : 0))),
  ),
];
