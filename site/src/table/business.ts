import {
  allyOf,
  DialBonuses,
  dialedBy,
  frontOf,
  NONE,
  type AuctionShown,
  type BattleShown,
  type BiddingShown,
  type DialBonus,
  type Plan,
  type Proposal,
  type Scene,
  type Seat,
  type View,
} from '../../../engine/core.ts';

export interface SealedShown<Answer> {
  sealed: Seat[];
  mine: Answer | null;
}

/** What the frames that the table draws show, by kind. */
export interface Shown {
  battle?: BattleShown;
  plans?: SealedShown<Plan>;
  'storm-dials'?: SealedShown<number>;
  bidding?: BiddingShown;
  auction?: AuctionShown;
  'silent-bids'?: SealedShown<number>;
  'cache-sale'?: { card: string | null };
  harvest?: { at: string; spice: number };
  nexus?: { proposals: Proposal[] };
}

export function businessOf(view: View): Shown {
  return view.business as Shown;
}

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
  const joint = scene.table.effects.some((effect) => effect.id === 'tally:joint-battle' && effect.seat === seat);
  const front = frontOf(battle, seat);
  return {
    partner: joint ? allyOf(scene, seat) : null,
    dials: dialedBy(scene, seat),
    bonuses: DialBonuses.apply(scene, { ...front, seat, plans: { [seat]: plan, ...battle.plans } }, []),
  };
}
