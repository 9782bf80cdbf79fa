import * as z from 'zod';
import { allyOf, distinct, type CardId } from '../../board/index.ts';
import {
  attempt,
  choice,
  defineChance,
  definePower,
  denyUse,
  seatSchema,
  type FrameDef,
  type Part,
  type Power,
  type Seat,
  type Seated,
} from '../../kernel/index.ts';
import { Battle, CardsForfeited, keepableCards, spareForfeit } from '../../phases/index.ts';
import { MORITANI } from './sheet.ts';

const CLAIM = 'moritani.ally-keeps-card';

const retain: Power<{ seat: Seat; card: CardId }> = definePower({
  id: CLAIM,
  schema: z.strictObject({ seat: seatSchema, card: z.string() }),
  /** @rule moritani.ally-keeps-card */
  resolve(game, { data: { seat, card } }) {
    spareForfeit(game, card);
    game.say(seat, CLAIM, `kept ${game.name(card)}.`);
  },
  /** @rule moritani.ally-keeps-karama */
  deny: (game, use) => denyUse(game, use, 'moritani.ally-keeps-karama', "could not save their ally's card."),
});

const Retain: FrameDef<Seated & { cards: CardId[] }> = defineChance({
  kind: 'retain-card',
  schema: z.strictObject({ seat: seatSchema, cards: z.array(z.string()) }),
  title: ({ rules }, { seat }) => `${rules.name(seat)} may keep one card from the lost battle.`,
  form: {
    type: 'retain-card',
    label: 'Keep a played card',
    claim: CLAIM,
    fields: (_sight, values: CardId[]) =>
      choice({
        name: 'card',
        label: 'Card',
        claim: 'moritani.ally-keeps-exclusions',
        of: 'card',
        values,
        outside: 'Only a card that a winner could keep.',
      }),
  },
  params: (_game, { cards }) => cards,
  run: (game, { seat }, card) =>
    attempt(game, retain.use(MORITANI, `let ${game.name(seat)} keep ${game.name(card)}`, { seat, card })),
});

/**
 * @rule moritani.ally-keeps-traitor
 * @rule moritani.ally-keeps-no-winner
 * @rule moritani.ally-keeps-exclusions
 */
const offerRetention: Part = CardsForfeited.on((game, { seat }) => {
  const battle = game.within(Battle);
  const cards = distinct(keepableCards(game, { battle, seat }));
  if (battle.winner !== null && seat === allyOf(game, MORITANI) && cards.length > 0) game.push(Retain, { seat, cards });
});

export const allyKeeps: Part[] = [retain, Retain, offerRetention];
