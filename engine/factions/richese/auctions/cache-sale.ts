import * as z from 'zod';
import { hasRoom, removeOne, secret, type CardId } from '../../../board/index.ts';
import {
  after,
  choice,
  defineFrame,
  done,
  reply,
  seatSchema,
  type Form,
  type FrameDef,
  type Game,
  type Next,
  type Seat,
} from '../../../kernel/index.ts';
import { Auction, BiddingChooser } from '../../../phases/index.ts';
import { cache } from '../cache.ts';
import { RICHESE } from '../sheet.ts';
import { auctionEvents } from './events.ts';
import { lotAuction, termsFields, type Terms } from './methods.ts';

const REVEAL = 'richese.auction.reveal';
const UNSOLD = 'richese.auction.unsold';

interface SaleData {
  picker: Seat;
  /** The cache, as the picker was shown it. */
  choices: CardId[];
  card: CardId | null;
}

export const cardForm: Form<CardId[], CardId> = {
  type: 'cache-card',
  label: 'Pick the card to sell',
  claim: REVEAL,
  fields: (_sight, values) => choice({ name: 'card', label: 'Card', claim: REVEAL, of: 'card', values }),
};

const methodForm: Form<CardId, Terms> = {
  type: 'cache-method',
  label: 'Choose the auction',
  claim: REVEAL,
  fields: () => termsFields(['once-around', 'silent'], REVEAL),
};

const unsoldForm: Form<CardId, 'take' | 'remove'> = {
  type: 'cache-unsold',
  label: 'Dispose of the unsold card',
  claim: UNSOLD,
  fields: () =>
    choice({
      name: 'fate',
      label: 'The card',
      claim: UNSOLD,
      values: ['take', 'remove'] as const,
      names: { take: 'Take it for nothing', remove: 'Remove it from the game' },
    }),
};

/** @rule richese.auction.reveal */
function openCache(game: Game, sale: SaleData): Next<'pick'> {
  sale.choices = [...cache.get(game.own(RICHESE))];
  if (sale.choices.length === 0) {
    game.announce(auctionEvents.cacheEmpty());
    return done();
  }
  game.tellOnly([sale.picker], sale.picker, auctionEvents.cacheSeen({ cards: sale.choices }), [secret.slice(cache.id)]);
  return 'pick';
}

/** @rule richese.auction.reveal */
function showCard(game: Game, sale: SaleData, seat: Seat, card: CardId): Next<'method'> {
  removeOne(cache.get(game.own(RICHESE)), card);
  game.hidden.row.unshift(card);
  sale.card = card;
  game.tell(seat, auctionEvents.cardPicked({ card }));
  return 'method';
}

function startBids(game: Game, { card }: SaleData, seat: Seat, terms: Terms): Next<'sold'> {
  game.tell(seat, auctionEvents.cardOffered(terms));
  game.call(Auction, lotAuction(game, terms, card));
  return 'sold';
}

/** @rule richese.auction.unsold */
function dispose(game: Game, fate: 'take' | 'remove'): Next {
  const [card] = game.hidden.row.splice(0, 1);
  (fate === 'take' ? game.own(RICHESE).hand : game.table.removedCards).push(card);
  const outcome = fate === 'take' ? auctionEvents.unsoldTaken : auctionEvents.unsoldRemoved;
  game.tell(RICHESE, outcome({ card }), [secret.row]);
  return done();
}

function loadProblem(game: Game, { choices, card }: SaleData, step: string): string | undefined {
  if (step === 'pick') {
    const held = cache.get(game.own(RICHESE));
    return choices.length > 0 && choices.every((each) => held.includes(each))
      ? undefined
      : 'the cards on offer are not in the cache';
  }
  return (step === 'method' || step === 'unsold') && game.hidden.row[0] !== card
    ? 'its card is not on the block'
    : undefined;
}

const shownCard = (_game: Game, { card }: SaleData): CardId => card as CardId;

export const CacheSale: FrameDef<SaleData> = defineFrame({
  kind: 'cache-sale',
  schema: z.strictObject({ picker: seatSchema, choices: z.array(z.string()), card: z.string().nullable() }),
  show: (_game, { card }) => ({ card }),
  loadProblem,
  steps: {
    open: openCache,
    pick: {
      claim: REVEAL,
      title: ({ rules }, { picker }) => `${rules.name(picker)} to pick a card from the cache for auction.`,
      // The cache must stay as the picker saw it.
      halts: true,
      awaits: (_game, { picker }) => [picker],
      replies: [reply({ form: cardForm, params: (_game, { choices }: SaleData) => choices, run: showCard })],
      close: () => done(),
    },
    method: {
      claim: REVEAL,
      title: ({ rules }, { card }) => `Richese to choose how ${rules.name(card as CardId)} is sold.`,
      awaits: () => [RICHESE],
      replies: [reply({ form: methodForm, params: shownCard, run: startBids })],
      close: () => done(),
    },
    sold: after(Auction, (_game, _sale: SaleData, sold) => (sold ? done() : 'unsold')),
    unsold: {
      claim: UNSOLD,
      title: ({ rules }, { card }) => `Nobody bid. Richese to take ${rules.name(card as CardId)} or remove it.`,
      /** @rule richese.auction.unsold */
      awaits: (game) => (hasRoom(game, RICHESE) ? [RICHESE] : []),
      replies: [
        reply({
          form: unsoldForm,
          params: shownCard,
          run: (game, _sale: SaleData, _seat, fate) => dispose(game, fate),
        }),
      ],
      close: (game) => dispose(game, 'remove'),
    },
  },
});

export function sellFromCache(game: Game): void {
  game.push(CacheSale, { picker: BiddingChooser.apply(game, RICHESE, RICHESE), choices: [], card: null });
}
