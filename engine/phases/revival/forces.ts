import {
  costRefusal,
  factionOf,
  groupFields,
  pay,
  reviveForces,
  sizeOf,
  smallestOf,
  spendable,
  starredRefusal,
  type Group,
} from '../../board/index.ts';
import {
  addToTally,
  defineConstraint,
  defineModifier,
  illegal,
  tally,
  type Constraint,
  type Form,
  type Game,
  type Modifier,
  type Refusal,
  type Scene,
  type Seat,
  type Sight,
} from '../../kernel/index.ts';

const FORCE_LIMIT = 3;
export const FORCE_PRICE = 2;

export const FreeRevivals: Modifier<Seat, number> = defineModifier('free-revivals', ['grant', 'bonus', 'multiply']);
export const RevivalLimit: Modifier<Seat, number> = defineModifier('revival-limit');
/** How many of a group must be paid for. */
export const PaidRevivals: Modifier<{ seat: Seat; group: Group }, number> = defineModifier('paid-revivals');

export interface ForceRevival {
  seat: Seat;
  group: Group;
  /** How many of the group are not free. */
  paid: number;
}

export const RevivalBar: Constraint<ForceRevival> = defineConstraint('revival');

/**
 * @rule ecaz.free-revival
 * @rule moritani.free-revival
 */
function freeRevivals(scene: Scene, seat: Seat): number {
  return FreeRevivals.apply(scene, seat, factionOf(scene, seat).freeRevivals);
}

/**
 * @rule revival.force-limit
 * @rule q.low-revival-limit
 */
function revivalLimit(scene: Scene, seat: Seat): number {
  return RevivalLimit.apply(scene, seat, Math.max(FORCE_LIMIT, freeRevivals(scene, seat)));
}

/** @rule revival.force-limit */
export function revivalsLeft(scene: Scene, seat: Seat): number {
  return revivalLimit(scene, seat) - tally(scene, 'revived', seat);
}

/** @rule revival.force-cost */
export function freeRevivalsLeft(scene: Scene, seat: Seat): number {
  return Math.max(0, freeRevivals(scene, seat) - tally(scene, 'revived-free', seat));
}

/** @rule revival.force-cost */
function quote(scene: Scene, seat: Seat, group: Group): ForceRevival & { cost: number } {
  const paid = PaidRevivals.apply(scene, { seat, group }, Math.max(0, sizeOf(group) - freeRevivalsLeft(scene, seat)));
  return { seat, group, paid, cost: paid * FORCE_PRICE };
}

function groupRefusal(sight: Sight, group: Group): Refusal | undefined {
  const revival = quote(sight, sight.seat, group);
  const overLimit = sizeOf(group) > revivalsLeft(sight, sight.seat);
  return (
    RevivalBar.check(sight, revival) ??
    (overLimit
      ? illegal('revival.force-limit', `At most ${revivalLimit(sight, sight.seat)} forces return each turn.`)
      : undefined) ??
    starredRefusal(sight, sight.seat, group) ??
    costRefusal(spendable(sight.own), revival.cost, 'revival.force-cost')
  );
}

export const reviveForm: Form<null, Group> = {
  type: 'revive',
  label: 'Revive forces',
  claim: 'revival.force-limit',
  barred: (sight) => groupRefusal(sight, smallestOf(sight.table.players[sight.seat].tanks)),
  fields: (sight) =>
    groupFields(sight, {
      available: sight.table.players[sight.seat].tanks,
      claim: 'revival.force-limit',
      check: (group) => groupRefusal(sight, group),
    }),
  summary(sight, group) {
    const { cost } = quote(sight, sight.seat, group);
    return cost > 0 ? `Costs ${cost} spice.` : 'Free.';
  },
};

/**
 * The price is fixed before any force returns, so a threshold that this crosses changes nothing.
 * @rule karama.passive-immune
 * @rule homeworld.threshold-batch
 * @rule deploy.frozen-price
 */
export function reviveNormally(game: Game, seat: Seat, group: Group): void {
  const { paid, cost } = quote(game, seat, group);
  pay(game, seat, cost);
  addToTally(game, 'revived', seat, 'phase', sizeOf(group));
  addToTally(game, 'revived-free', seat, 'phase', sizeOf(group) - paid);
  reviveForces(game, { seat, group, source: 'normal', free: sizeOf(group) - paid, claim: 'revival.force-limit' });
  if (cost > 0) game.say(seat, 'revival.force-cost', `paid ${cost} spice for that.`);
}
