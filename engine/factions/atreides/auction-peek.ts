import * as z from 'zod';
import { AfterDiscard, Peeks, removeOne, secret, type CardId } from '../../board/index.ts';
import {
  definePower,
  defineSlice,
  denyPower,
  seatSchema,
  type Own,
  type Part,
  type Power,
  type Seat,
  type Slice,
} from '../../kernel/index.ts';
import { AfterAuction, AuctionPowers, AfterCardTaken } from '../../phases/index.ts';
import { atreidesEvents } from './events.ts';
import { ATREIDES } from './sheet.ts';

export interface Note {
  seat: Seat;
  card: CardId;
}

/** The card on the block, once seen. */
export const peekedCard: Slice<CardId | null, Own> = defineSlice({
  id: 'auction-peek',
  zone: { seats: [ATREIDES] },
  schema: z.string().nullable(),
  initial: () => null,
  vary: (card) => card && (card === 'shield' ? 'snooper' : 'shield'),
});

/** Who bought the cards that were seen, until they are seen to be discarded. */
export const notebook: Slice<Note[], Own> = defineSlice({
  id: 'notebook',
  zone: { seats: [ATREIDES] },
  schema: z.array(z.strictObject({ seat: seatSchema, card: z.string() })),
  initial: () => [],
  vary: (notes) => [...notes, { seat: ATREIDES, card: 'lasgun' }],
});

const peek: Power<null> = definePower({
  id: 'atreides.auction-peek',
  schema: z.null(),
  /** @rule atreides.auction-peek */
  resolve(game) {
    const [card] = game.hidden.row;
    peekedCard.set(game.own(ATREIDES), card);
    game.tellOnly([ATREIDES], ATREIDES, atreidesEvents.cardSeen({ card }), [secret.row]);
  },
  /** @rule karama.atreides-auction */
  deny: (game, use) => denyPower(game, use, atreidesEvents.cardUnseen()),
});

/** @rule atreides.notes */
const noteBuyer: Part = AfterCardTaken.on((game, { seat }) => {
  const own = game.own(ATREIDES);
  const card = peekedCard.get(own);
  if (card !== null && seat !== ATREIDES) notebook.get(own).push({ seat, card });
});

/** @rule atreides.notes */
const strikeOut: Part = AfterDiscard.on((game, { seat, card }) => {
  const notes = notebook.get(game.own(ATREIDES));
  const note = notes.find((each) => each.seat === seat && each.card === card);
  if (note) removeOne(notes, note);
});

export const auctionPeek: Part[] = [
  peekedCard,
  Peeks.add({ slice: peekedCard, sees: 'top-of-row' }),
  notebook,
  peek,
  noteBuyer,
  strikeOut,
  AuctionPowers.on(() => peek.use(ATREIDES, 'look at the card up for auction', null)),
  AfterAuction.on((game) => peekedCard.set(game.own(ATREIDES), null)),
];
