import {
  defineOffer,
  defineRuling,
  openIf,
  type FrameDef,
  type Game,
  type Part,
  type Ruling,
  type Seat,
} from '../../kernel/index.ts';
import {
  Auction,
  awardCard,
  BidCeiling,
  HasOtherWayToPay,
  Payment,
  releaseBid,
  seatToBid,
  spiceOnly,
} from '../../phases/index.ts';
import { defineKaramaUse, hasKarama, karamaField, karamaPlaySchema, type KaramaPlay } from './card.ts';

const outright: Ruling<'either' | 'win-first'> = defineRuling({
  id: 'karama-purchase',
  claim: 'q.karama-purchase',
  question: 'Must the auction be won before a Karama takes the card?',
  readings: {
    either: "The card may be taken outright, on the player's turn to bid, or after winning.",
    'win-first': 'A Karama only pays for a winning bid.',
  },
  default: () => 'either',
});

/** A form needs some end to its range: this is more spice than a player ever holds by far. */
const HIGHEST_BLUFF = 200;

/** @rule karama.overbid */
const overbid: Part = BidCeiling.on((sight, { sealed }, ceiling) =>
  !sealed && hasKarama(sight) ? Math.max(ceiling, HIGHEST_BLUFF) : ceiling,
);

/** @rule karama.free-card */
function takeCard(game: Game, { seat }: KaramaPlay): void {
  if (game.find(Payment)) game.redirect(Payment, 'settled');
  else game.redirect(Auction, 'sold');
  releaseBid(game, game.within(Auction));
  awardCard(game, { seat, price: 0 }, 'karama.free-card');
}

const Purchase: FrameDef<KaramaPlay> = defineKaramaUse(
  'karama-purchase',
  'karama.free-card',
  karamaPlaySchema,
  takeCard,
);

/**
 * @rule q.karama-purchase
 * @rule karama.free-card
 */
function mayPurchase(game: Game, seat: Seat): boolean {
  const auction = game.top(Auction, 'bids');
  const hasTurn = auction
    ? outright.in(game) === 'either' && seatToBid(game, auction) === seat
    : game.top(Payment)?.seat === seat;
  return hasTurn && !spiceOnly(game) && hasKarama(game.sight(seat));
}

export const karamaPurchase: Part[] = [
  outright,
  Purchase,
  overbid,
  HasOtherWayToPay.on((sight, _query, other) => other || hasKarama(sight)),
  defineOffer({
    form: { type: 'karama-purchase', label: 'Karama: take the card', claim: 'karama.free-card', fields: karamaField },
    timing: 'timely',
    params: (game, seat) => openIf(game.table.phase === 'bidding' && mayPurchase(game, seat)),
    run: (game, seat, card) => game.push(Purchase, { seat, card }),
  }),
];
