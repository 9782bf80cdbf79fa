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
  BidSecurity,
  HasOtherWayToPay,
  mayBid,
  Payment,
  releaseBid,
  seatToBid,
  spiceOnly,
} from '../../phases/index.ts';
import { defineKaramaUse, hasKarama, karamaField, karamaPlaySchema, karamasOf, type KaramaPlay } from './card.ts';

const outright: Ruling<'outright' | 'either' | 'win-first'> = defineRuling({
  id: 'karama-purchase',
  claim: 'q.karama-purchase',
  question: 'Must the auction be won before a Karama takes the card?',
  readings: {
    outright: 'No. Anybody who may bid can take it at once.',
    either: 'No, but the player must wait for a turn to bid.',
    'win-first': 'A Karama only pays for a winning bid.',
  },
  default: () => 'outright',
  presets: { 'treachery-online': 'either' },
  formerly: 'either',
});

const unfunded: Ruling<'pay-or-restart' | 'set-aside'> = defineRuling({
  id: 'karama-unfunded',
  claim: 'q.karama-unfunded',
  question: 'What if an overbidder loses the Karama?',
  readings: {
    'pay-or-restart': 'The bidder pays if able. Otherwise that auction starts again.',
    'set-aside': 'It cannot be lost: it is set aside with the bid, and pays if that wins.',
  },
  default: () => 'pay-or-restart',
  presets: { 'treachery-online': 'set-aside' },
});

/** A form needs some end to its range: this is more spice than a player ever holds by far. */
const HIGHEST_BLUFF = 200;

/** @rule karama.overbid */
const overbid: Part = BidCeiling.on((sight, { sealed }, ceiling) =>
  !sealed && hasKarama(sight) ? Math.max(ceiling, HIGHEST_BLUFF) : ceiling,
);

/** @rule q.karama-unfunded */
const setAside: Part = BidSecurity.on((sight, _query, card) =>
  unfunded.in(sight) === 'set-aside' ? karamasOf(sight)[0] : card,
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
  const reading = outright.in(game);
  const inTime = auction
    ? (reading === 'outright' && mayBid(game, seat)) || (reading === 'either' && seatToBid(game, auction) === seat)
    : game.top(Payment)?.seat === seat;
  return inTime && !spiceOnly(game) && hasKarama(game.sight(seat));
}

export const karamaPurchase: Part[] = [
  outright,
  unfunded,
  setAside,
  Purchase,
  overbid,
  HasOtherWayToPay.on((sight, _query, other) => other || hasKarama(sight)),
  defineOffer({
    form: { type: 'karama-purchase', label: 'Karama: take the card', claim: 'karama.free-card', fields: karamaField },
    timing: 'timely',
    during: [Auction, Payment],
    params: (game, seat) => openIf(game.table.phase === 'bidding' && mayPurchase(game, seat)),
    run: (game, seat, card) => game.push(Purchase, { seat, card }),
  }),
];
