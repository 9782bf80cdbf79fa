import {
  costRefusal,
  escrowSpice,
  fundsWithAid,
  releaseSpice,
  removeOne,
  spendable,
  type CardId,
} from '../../board/index.ts';
import {
  amount,
  defineModifier,
  illegal,
  type Form,
  type Game,
  type Modifier,
  type Seat,
  type Sight,
} from '../../kernel/index.ts';
import type { AuctionData } from './auction-data.ts';

/** The most that a seat may bid. */
export const BidCeiling: Modifier<{ sealed: boolean }, number, Sight> = defineModifier('bidding', 'BidCeiling');

/** The card that a seat must set aside to bid beyond its spice, if any. */
export const BidSecurity: Modifier<void, CardId | undefined, Sight> = defineModifier('bidding', 'BidSecurity');

interface BidTerms {
  standing: number;
  spiceOnly?: boolean;
}

/**
 * @rule bidding.funds
 * @rule richese.auction.no-karama.overbid
 */
function bidCeiling(sight: Sight, { spiceOnly }: BidTerms): number {
  const funds = fundsWithAid(sight.own);
  return spiceOnly ? funds : BidCeiling.apply(sight, { sealed: false }, funds);
}

export const bidForm: Form<BidTerms, number> = {
  type: 'bid',
  label: 'Bid',
  claim: 'bidding.raise',
  barred: (sight, terms) => costRefusal(bidCeiling(sight, terms), terms.standing + 1, 'bidding.funds'),
  /**
   * @rule bidding.raise
   * @rule richese.once-around.outbid
   */
  fields: (sight, terms) =>
    amount({
      name: 'spice',
      label: 'Bid',
      claim: 'bidding.raise',
      min: terms.standing + 1,
      max: bidCeiling(sight, terms),
      tooHigh: illegal('bidding.funds', 'A bid may not exceed the spice that could pay it.'),
    }),
};

export function releaseBid(game: Game, auction: AuctionData): void {
  if (auction.bidder !== null) {
    releaseSpice(game, auction.bidder, auction.escrowed);
    if (auction.security) removeOne(game.own(auction.bidder).escrow.cards, auction.security);
  }
  if (auction.security) delete auction.security;
  auction.escrowed = 0;
}

/**
 * What the ally's help does not cover is held back, so that a standing bid can still be paid.
 * @rule bidding.funds
 */
export function holdBack(game: Game, seat: Seat, bid: number): number {
  const own = game.own(seat);
  const held = Math.min(spendable(own), Math.max(0, bid - own.aid));
  escrowSpice(game, seat, held);
  return held;
}

export function standBid(game: Game, auction: AuctionData, seat: Seat, bid: number): void {
  releaseBid(game, auction);
  const security = bid > fundsWithAid(game.own(seat)) && BidSecurity.apply(game.sight(seat), undefined, undefined);
  auction.bid = bid;
  auction.bidder = seat;
  auction.escrowed = holdBack(game, seat, bid);
  if (!security) return;
  auction.security = security;
  game.own(seat).escrow.cards.push(security);
}
