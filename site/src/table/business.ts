import type { AuctionShown, BattleShown, BiddingShown, Plan, Proposal, Seat, View } from '../../../engine/index.ts';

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
  nexus?: { proposals: Proposal[] };
}

export function businessOf(view: View): Shown {
  return view.business as Shown;
}
