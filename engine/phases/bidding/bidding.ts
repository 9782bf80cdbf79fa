import * as z from 'zod';
import { seatsFrom, secret, stormOrder, takeTopCard } from '../../board/index.ts';
import {
  after,
  defineFrame,
  defineModifier,
  defineRuling,
  defineTrigger,
  done,
  seatSchema,
  shuffled,
  type FrameDef,
  type Game,
  type Modifier,
  type Next,
  type Ruling,
  type Seat,
  type Shows,
  type Trigger,
} from '../../kernel/index.ts';
import { Auction, newAuction } from './auction.ts';
import { biddingEvents } from './events.ts';
import { mayBid } from './lot.ts';

export * from './lot.ts';
export * from './order.ts';
export * from './pledge.ts';
export * from './silent.ts';

/** The moments of the phase, in order. */
export const BeforeBidding: Trigger<void> = defineTrigger('bidding', 'BeforeBidding');
export const AfterHandsDeclared: Trigger<void> = defineTrigger('bidding', 'AfterHandsDeclared');
export const AfterRowDealt = defineTrigger<void>('bidding', 'AfterRowDealt').inStages('sale', 'look');
export const BeforeRowSold: Trigger<void> = defineTrigger('bidding', 'BeforeRowSold');
/** Fires once the row has been sold, or bought in. */
export const AfterRowSold: Trigger<void> = defineTrigger('bidding', 'AfterRowSold');
export const RowSize: Modifier<void, number> = defineModifier('bidding', 'RowSize');
/** Who makes a choice that is one faction's in this phase, such as which card goes back or comes up. */
export const BiddingChooser: Modifier<Seat, Seat> = defineModifier('bidding', 'BiddingChooser');

export const boughtInOrder: Ruling<'as-dealt' | 'shuffled'> = defineRuling({
  id: 'bought-in-order',
  claim: 'q.bought-in-order',
  question: 'In what order do unsold cards return to the deck?',
  readings: {
    'as-dealt': 'In the order in which they were dealt.',
    shuffled: 'Shuffled among themselves.',
  },
  default: () => 'as-dealt',
  presets: { 'treachery-online': 'shuffled' },
});

export interface BiddingData {
  /** Who opened the last auction. */
  opener: Seat | null;
}

export interface BiddingShown {
  hands: Record<string, number>;
  /** Cards still to be sold, the one on the block included. */
  cardsLeft: number;
}

/** @rule bidding.hand-count */
function showHands(game: Game): BiddingShown {
  const hands: Record<string, number> = {};
  for (const seat of game.rules.seats) hands[seat] = game.own(seat).hand.length;
  return { hands, cardsLeft: game.hidden.row.length };
}

function moment<To extends Next<string>>(trigger: Trigger<void>, next: To): (game: Game) => To {
  return (game) => {
    trigger.fire(game);
    return next;
  };
}

function declareHands(game: Game): Next<'deal'> {
  const { seats } = game.rules;
  const hands = seats.map((seat) => ({ seat, cards: game.own(seat).hand.length }));
  game.announce(biddingEvents.handsDeclared({ hands }), seats.map(secret.handSize));
  AfterHandsDeclared.fire(game);
  return 'deal';
}

/** @rule bidding.row */
function dealRow(game: Game): Next<'ready'> {
  const bidders = game.rules.seats.filter((seat) => mayBid(game, seat));
  for (let cards = RowSize.apply(game, undefined, bidders.length); cards > 0; cards--) {
    const card = takeTopCard(game);
    if (card !== undefined) game.hidden.row.push(card);
  }
  game.announce(biddingEvents.rowDealt({ cards: game.hidden.row.length }));
  AfterRowDealt.fire(game);
  return 'ready';
}

/**
 * @rule bidding.first-opener
 * @rule bidding.next-opener
 */
function nextOpener(game: Game, previous: Seat | null): Seat | undefined {
  const order = previous === null ? stormOrder(game) : [...seatsFrom(game, previous).slice(1), previous];
  return order.find((seat) => mayBid(game, seat));
}

/**
 * @rule bidding.bought-in
 * @rule q.bought-in-order
 */
function buyIn(game: Game): Next<'close'> {
  const { hidden } = game;
  game.announce(biddingEvents.boughtIn({ cards: hidden.row.length }));
  const unsold = hidden.row.splice(0);
  const mixed = boughtInOrder.in(game) === 'shuffled';
  if (mixed) game.announce(biddingEvents.unsoldShuffled());
  hidden.treacheryDeck.unshift(...(mixed ? shuffled(game.random, unsold) : unsold));
  return 'close';
}

function nextAuction(game: Game, bidding: BiddingData): Next<'close' | 'sold'> {
  if (game.hidden.row.length === 0) return 'close';
  const opener = nextOpener(game, bidding.opener);
  if (opener === undefined) return buyIn(game);
  bidding.opener = opener;
  game.call(Auction, newAuction(opener));
  return 'sold';
}

export const BiddingPhase: FrameDef<BiddingData> & Shows<BiddingShown> = defineFrame({
  kind: 'bidding',
  schema: z.strictObject({ opener: seatSchema.nullable() }),
  show: showHands,
  steps: {
    open: moment(BeforeBidding, 'declare'),
    declare: declareHands,
    deal: dealRow,
    ready: moment(BeforeRowSold, 'next'),
    next: nextAuction,
    sold: after(Auction, (game, _bidding: BiddingData, sold) => (sold ? 'next' : buyIn(game))),
    close: moment(AfterRowSold, done()),
  },
});
