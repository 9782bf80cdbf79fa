import {
  allyOf,
  DialBonuses,
  dialedBy,
  frontOf,
  HasFoughtJointly,
  NONE,
  type BattleShown,
  type DialBonus,
  type Plan,
  type Scene,
  type Seat,
} from '../../../../engine/core.ts';

/** What stands behind one side's plan. */
export interface Backing {
  /** The ally that fights beside it in a joint battle. */
  partner: Seat | null;
  /** Whose forces it dials. */
  dials: Seat;
  bonuses: DialBonus[];
}

/** Stands in for a plan that the reader has not seen, to find the bonuses that any plan would have. */
const BLANK_PLAN: Plan = { leader: NONE, weapon: NONE, defense: NONE, dial: 0, support: 0, extras: [] };

export function backingOf(scene: Scene, battle: BattleShown, seat: Seat, plan: Plan = BLANK_PLAN): Backing {
  const front = frontOf(battle, seat);
  return {
    partner: HasFoughtJointly.apply(scene, seat, false) ? allyOf(scene, seat) : null,
    dials: dialedBy(scene, seat),
    bonuses: DialBonuses.apply(scene, { ...front, seat, plans: { [seat]: plan, ...battle.plans } }, []),
  };
}
