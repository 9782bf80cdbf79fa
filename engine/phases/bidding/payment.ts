import * as z from 'zod';
import {
  aidField,
  aidRange,
  costRefusal,
  countSchema,
  fundsWithAid,
  hasRoom,
  payWithAid,
  AfterPricePaid,
  playSpecial,
  secret,
} from '../../board/index.ts';
import {
  defineCheckpoint,
  defineFrame,
  defineModifier,
  defineRuling,
  defineTrigger,
  done,
  reply,
  seatSchema,
  type Checkpoint,
  type Form,
  type FrameDef,
  type Game,
  type Modifier,
  type Next,
  type Own,
  type Ruling,
  type Seat,
  type Sight,
  type Trigger,
} from '../../kernel/index.ts';
import { OpenAuction } from './auction-data.ts';
import { releaseBid } from './bid.ts';
import { biddingEvents } from './events.ts';
import type { Lot } from './lot.ts';

export interface Sale {
  seat: Seat;
  price: number;
}

export const saleSchema: z.ZodType<Sale> = z.strictObject({ seat: seatSchema, price: countSchema });

/** Whether a winner has some way to settle other than spice. */
export const HasOtherWayToPay: Modifier<void, boolean, Sight> = defineModifier('bidding', 'HasOtherWayToPay');
/** Fires once a bid has won, before it is settled. A frame pushed here may dispose of the card, and so must ask `openSale`. */
export const AfterWinningBid = defineTrigger<Sale>('bidding', 'AfterWinningBid').inStages('void');
/** Fires next, if the card is still on the block. A frame pushed here may settle the bid in the winner's place. */
export const BeforeWinnerPays: Trigger<Sale> = defineTrigger('bidding', 'BeforeWinnerPays');
/** Fires as the buyer takes the card, while it is still the last in its hand. */
export const AfterCardTaken: Trigger<Sale> = defineTrigger('bidding', 'AfterCardTaken');
/** Pays the seller of a lot its share of a price, of which the ally gave `aid`, and gives what is left for the bank. */
export const BankShare: Modifier<Sale & { aid: number; lot: Lot }, number, Game> = defineModifier(
  'bidding',
  'BankShare',
);
/**
 * `price` is what reached the bank.
 * `hasRoom` says whether the buyer could take another card, which is public in this phase.
 */
export const SalePowers: Checkpoint<Sale & { hasRoom: boolean }> = defineCheckpoint('bidding', 'SalePowers');

export const confirmPayment: Ruling<'when-needed' | 'always'> = defineRuling({
  id: 'confirm-payment',
  claim: 'auto.auction-payment',
  question: 'Does the winner of an auction confirm the payment?',
  readings: {
    'when-needed': 'Only with a choice of how to pay. The wait can hint at a Karama.',
    always: 'Every time, so that the wait tells nothing.',
  },
  default: () => 'when-needed',
});

/** A seat's holdings as they would be with its bid out of escrow, where the bid stays until it is paid. */
function freed(own: Own, escrowed: number): Own {
  return { ...own, escrow: { ...own.escrow, spice: own.escrow.spice - escrowed } };
}

function handCard(game: Game, sale: Sale, claim: string): void {
  const { seat, price } = sale;
  const [card] = game.hidden.row.splice(0, 1);
  game.own(seat).hand.push(card);
  game.within(OpenAuction).taken = true;
  game.tell(seat, biddingEvents.bought({ price }, claim));
  game.tellOnly([seat], seat, biddingEvents.cardReceived({ card }, claim), [secret.row]);
  AfterCardTaken.fire(game, sale);
}

/** @rule richese.auction.harkonnen */
function closeSale(game: Game, { seat, price }: Sale): void {
  SalePowers.open(game, { seat, price, hasRoom: hasRoom(game, seat) });
}

/** Hands over the card on the block, where it is not paid for in spice. */
export function awardCard(game: Game, sale: Sale, claim: string): void {
  handCard(game, sale, claim);
  closeSale(game, sale);
}

/**
 * Whether the card on the block is one that only spice can buy.
 * @rule richese.auction.no-karama
 */
export function spiceOnly(game: Game): boolean {
  return game.find(OpenAuction)?.lot !== undefined;
}

/**
 * The whole bid leaves the buyer: no seller has any say in the price.
 * @rule bidding.win
 * @rule emperor.no-discount
 */
export function sellForSpice(game: Game, sale: Sale, aid: number): void {
  const auction = game.within(OpenAuction);
  const { lot } = auction;
  releaseBid(game, auction);
  handCard(game, sale, 'bidding.win');
  payWithAid(game, sale.seat, sale.price, aid);
  const price = lot ? BankShare.apply(game, { seat: sale.seat, price: sale.price, aid, lot }, sale.price) : sale.price;
  closeSale(game, { ...sale, price });
  AfterPricePaid.fire(game, { payer: sale.seat, spice: price });
}

function paySpice(game: Game, sale: Sale, _seat: Seat, aid: number): Next<never, boolean> {
  sellForSpice(game, sale, aid);
  return done(true);
}

/** The winning bid, while its card has yet to be handed over. */
function openSale(game: Game): Sale | undefined {
  return game.find(OpenAuction)?.taken ? undefined : game.find(Payment);
}

/** @rule auto.auction-payment */
function mustAsk(game: Game, { seat, price }: Sale): boolean {
  const { min, max } = aidRange(freed(game.own(seat), game.within(OpenAuction).escrowed), price);
  if (!spiceOnly(game) && HasOtherWayToPay.apply(game.sight(seat), undefined, false)) return true;
  return min < max || (min === max && confirmPayment.in(game) === 'always');
}

/** @rule q.kull-nesting.auction */
function settleUnasked(game: Game, sale: Sale): Next<never, boolean> {
  const { seat, price } = sale;
  const { min, max } = aidRange(freed(game.own(seat), game.within(OpenAuction).escrowed), price);
  if (min <= max) return paySpice(game, sale, seat, min);
  game.tell(seat, biddingEvents.couldNotPay({ price }), [secret.spice(seat), secret.hand(seat), secret.aid(seat)]);
  return done(false);
}

/** Unless every winner waits, the wait is a known leak, and is declared as one: when it starts, and if it lapses. */
function hintsOf(game: Game, seat: Seat): string[] {
  return confirmPayment.in(game) === 'always' ? [] : [secret.hand(seat), secret.spice(seat), secret.aid(seat)];
}

/** @rule q.karama-unfunded */
function forfeit(game: Game, seat: Seat, security: string): Next<never, boolean> {
  releaseBid(game, game.within(OpenAuction));
  playSpecial(game, seat, security, 'q.karama-unfunded');
  awardCard(game, { seat, price: 0 }, 'q.karama-unfunded');
  return done(true);
}

function announceWait(game: Game, sale: Sale): Next<'settle', boolean> {
  if (!openSale(game)) return done(true);
  const { security } = game.within(OpenAuction);
  if (security) return forfeit(game, sale.seat, security);
  if (!mustAsk(game, sale)) return settleUnasked(game, sale);
  game.tell(sale.seat, biddingEvents.yetToSettle(), hintsOf(game, sale.seat));
  return 'settle';
}

function endWait(game: Game, sale: Sale): Next<never, boolean> {
  game.tell(sale.seat, biddingEvents.noChoiceLeft(), hintsOf(game, sale.seat));
  return settleUnasked(game, sale);
}

export const payForm: Form<Sale & { escrowed: number }, number> = {
  type: 'pay',
  label: 'Pay for the card',
  claim: 'bidding.win',
  barred: ({ own }, { price, escrowed }) => costRefusal(fundsWithAid(freed(own, escrowed)), price, 'bidding.funds'),
  fields: ({ own }, { price, escrowed }) => aidField(freed(own, escrowed), price),
  summary: (_sight, aid, { price }) => `Costs ${price - aid} spice${aid > 0 ? `, and ${aid} of the ally's` : ''}.`,
};

/** Settles a winning bid. Its result: whether the card was taken. */
export const Payment: FrameDef<Sale, boolean, 'settled'> = defineFrame({
  kind: 'payment',
  schema: saleSchema,
  loadProblem: ({ hidden }, _sale, step) =>
    step === 'settle' && hidden.row.length === 0 ? 'there is no card to pay for' : undefined,
  steps: {
    due(game: Game, sale: Sale): 'payer' {
      AfterWinningBid.fire(game, sale);
      return 'payer';
    },
    payer(game: Game, sale: Sale): 'open' {
      if (openSale(game)) BeforeWinnerPays.fire(game, sale);
      return 'open';
    },
    open: announceWait,
    settle: {
      claim: 'auto.auction-payment',
      title: ({ rules }, { seat, price }) => `${rules.name(seat)} to settle a bid of ${price}.`,
      awaits: (game, sale) => (mustAsk(game, sale) ? [sale.seat] : []),
      replies: [
        reply({
          form: payForm,
          params: (game, { seat, price }: Sale) => ({ seat, price, escrowed: game.within(OpenAuction).escrowed }),
          run: paySpice,
        }),
      ],
      close: endWait,
    },
    settled: () => done(true),
  },
});
