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

export const FreeRevivals: Modifier<Seat, number> = defineModifier('free-revivals', ['grant', 'bonus']);

export interface ForceRevival {
  seat: Seat;
  group: Group;
  /** How many of the group are not free. */
  paid: number;
}

export const RevivalBar: Constraint<ForceRevival> = defineConstraint('revival');

/** @rule revival.force-limit */
export function revivalsLeft(scene: Scene, seat: Seat): number {
  return FORCE_LIMIT - tally(scene, 'revived', seat);
}

/** @rule revival.force-cost */
export function freeRevivalsLeft(scene: Scene, seat: Seat): number {
  const free = FreeRevivals.apply(scene, seat, factionOf(scene, seat).freeRevivals);
  return Math.max(0, free - tally(scene, 'revived-free', seat));
}

/** @rule revival.force-cost */
function quote(scene: Scene, seat: Seat, group: Group): ForceRevival & { cost: number } {
  const paid = Math.max(0, sizeOf(group) - freeRevivalsLeft(scene, seat));
  return { seat, group, paid, cost: paid * FORCE_PRICE };
}

function groupRefusal(sight: Sight, group: Group): Refusal | undefined {
  const revival = quote(sight, sight.seat, group);
  const overLimit = sizeOf(group) > revivalsLeft(sight, sight.seat);
  return (
    RevivalBar.check(sight, revival) ??
    (overLimit ? illegal('revival.force-limit', `At most ${FORCE_LIMIT} forces return each turn.`) : undefined) ??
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

/** @rule karama.passive-immune */
export function reviveNormally(game: Game, seat: Seat, group: Group): void {
  const { paid, cost } = quote(game, seat, group);
  pay(game, seat, cost);
  addToTally(game, 'revived', seat, 'phase', sizeOf(group));
  addToTally(game, 'revived-free', seat, 'phase', sizeOf(group) - paid);
  reviveForces(game, seat, group, 'revival.force-limit');
  if (cost > 0) game.say(seat, 'revival.force-cost', `paid ${cost} spice for that.`);
}
