import * as z from 'zod';
import { HandLimit, playable, removeOne, secret, type CardId } from '../../../board/index.ts';
import {
  after,
  attempt,
  defineEffect,
  defineFrame,
  defineOption,
  definePower,
  defineRuling,
  denyPower,
  done,
  illegal,
  seatedSchema,
  words,
  type EffectDef,
  type Form,
  type FrameDef,
  type Game,
  type Next,
  type Part,
  type Power,
  type Ruling,
  type Seat,
  type Seated,
} from '../../../kernel/index.ts';
import {
  Auction,
  BeforeBidding,
  BiddingPhase,
  AfterCardTaken,
  MayBidOnLot,
  METHODS,
  pledge,
  pledgeField,
  pledgeProblem,
  pledgeShape,
  redeem,
  RowSize,
  type Pledge,
} from '../../../phases/index.ts';
import { RICHESE } from '../sheet.ts';
import { auctionEvents } from './events.ts';
import { lotAuction, termsFields, type Terms } from './methods.ts';

const CLAIM = 'richese.black-market';
const Sold: EffectDef = defineEffect('black-market-sold', 'phase');
/** The card is out of Richese's hand, and may come back. */
const OnBlock: EffectDef = defineEffect('black-market-lot', 'cleared');
const NO_PITCH = 'No comment.';

const ownLot: Ruling<'barred' | 'may-bid'> = defineRuling({
  id: 'black-market-self',
  claim: 'q.black-market-self',
  question: 'May Richese bid on its own Black Market card?',
  readings: {
    barred: 'It may not.',
    'may-bid': 'It may, and pays the Emperor or the bank.',
  },
  default: () => 'may-bid',
  formerly: 'barred',
});

type Offering = Pledge & Terms;

const schema: z.ZodType<Offering> = z.strictObject({
  ...pledgeShape,
  method: z.enum(METHODS),
  direction: z.enum(['right', 'left']),
});

/** @rule richese.black-market */
function putUp(game: Game, offering: Offering): Next<'sold'> {
  redeem(game, offering);
  removeOne(game.own(RICHESE).hand, offering.card);
  game.hidden.row.unshift(offering.card);
  OnBlock.set(game, null);
  const auction = lotAuction(game, offering, null);
  passOpeningOn(game, offering, auction.opener);
  game.call(Auction, auction);
  return 'sold';
}

/** @rule richese.black-market.opener */
function passOpeningOn(game: Game, { method }: Terms, opener: Seat): void {
  if (method === 'normal') game.within(BiddingPhase).opener = opener;
}

/**
 * @rule richese.black-market.sold
 * @rule richese.black-market.unsold
 */
function settle(game: Game, _offering: Offering, sold: boolean): Next {
  OnBlock.clear(game);
  if (sold) Sold.set(game, null);
  else {
    const [card] = game.hidden.row.splice(0, 1);
    game.own(RICHESE).hand.push(card);
    game.tell(RICHESE, auctionEvents.blackMarketUnsold());
    game.tellOnly([RICHESE], RICHESE, auctionEvents.blackMarketTakenBack({ card }), [secret.row]);
  }
  return done();
}

const Sale: FrameDef<Offering> = defineFrame({
  kind: 'black-market-sale',
  schema,
  steps: { open: putUp, sold: after(Auction, settle) },
});

const blackMarket: Power<Offering> = definePower<Offering>({
  id: CLAIM,
  schema,
  loadProblem: pledgeProblem,
  resolve: (game, { data }) => game.push(Sale, data),
  /** @rule richese.karama.black-market */
  deny(game, use) {
    redeem(game, use.data);
    denyPower(game, use, auctionEvents.blackMarketDenied());
  },
});

const offerForm: Form<null, { card: CardId; terms: Terms; pitch: string }> = {
  type: 'black-market',
  label: 'Sell a card on the Black Market',
  claim: CLAIM,
  barred: ({ own }) => (playable(own).length === 0 ? illegal(CLAIM, 'No card is in hand.') : undefined),
  *fields(sight) {
    const card = yield* pledgeField(sight, CLAIM);
    const terms = yield* termsFields(METHODS, CLAIM);
    const label = 'What you say of it, true or not';
    const pitch = yield* words({
      name: 'pitch',
      label,
      claim: 'richese.black-market.claims',
      maxLength: 120,
      fallback: NO_PITCH,
    });
    return { card, terms, pitch };
  },
};

const BlackMarket: FrameDef<Seated> = defineOption({
  kind: 'black-market',
  schema: seatedSchema,
  title: () => 'Richese may sell a card from their hand on the Black Market.',
  form: offerForm,
  /** @rule richese.black-market.claims */
  run(game, { seat }, { card, terms, pitch }) {
    game.tell(seat, auctionEvents.blackMarketOffered(terms));
    game.tellOnly([seat], seat, auctionEvents.blackMarketChosen({ card }));
    if (pitch !== NO_PITCH) game.tell(seat, auctionEvents.blackMarketPitched({ pitch }));
    attempt(game, blackMarket.use(seat, 'sell a card on the Black Market', { ...pledge(game, seat, card), ...terms }));
  },
});

/** @rule richese.black-market */
const offer: Part = BeforeBidding.on((game) => {
  if (game.own(RICHESE).hand.length > 0) game.push(BlackMarket, { seat: RICHESE });
});

/**
 * Nothing may fill the place that the card would come back to.
 * @rule richese.black-market.unsold
 */
const placeKept: Part = HandLimit.on(
  (scene, seat, limit) => (seat === RICHESE && OnBlock.has(scene) ? limit - 1 : limit),
  'adjust',
);

/** @rule q.black-market-self */
const sellerBids: Part = MayBidOnLot.on((scene, { seat, lot }, may) =>
  seat === RICHESE && lot.shown === null ? ownLot.in(scene) === 'may-bid' : may,
);

/**
 * @rule richese.black-market.sold
 * @rule richese.auction.count
 */
const oneFewer: Part = RowSize.on((scene, _query, cards) => (Sold.has(scene) ? cards - 1 : cards));

export const richeseBlackMarket: Part[] = [
  Sold,
  OnBlock,
  ownLot,
  Sale,
  blackMarket,
  BlackMarket,
  offer,
  placeKept,
  sellerBids,
  oneFewer,
  AfterCardTaken.on((game) => OnBlock.clear(game)),
];
