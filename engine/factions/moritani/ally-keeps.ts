import * as z from 'zod';
import { allyOf, type CardId } from '../../board/index.ts';
import {
  attempt,
  defineOption,
  definePower,
  denyPower,
  seatSchema,
  type Form,
  type FrameDef,
  type Part,
  type Power,
  type Seat,
  type Seated,
} from '../../kernel/index.ts';
import { BeforeCardsForfeited, spareForfeit } from '../../phases/index.ts';
import { moritaniEvents } from './events.ts';
import { retainable, retainedField } from './retention.ts';
import { MORITANI } from './sheet.ts';

const CLAIM = 'moritani.ally-keeps-card';

const retain: Power<{ seat: Seat; card: CardId }> = definePower({
  id: CLAIM,
  schema: z.strictObject({ seat: seatSchema, card: z.string() }),
  /** @rule moritani.ally-keeps-card */
  resolve(game, { data: { seat, card } }) {
    spareForfeit(game, card);
    game.tell(seat, moritaniEvents.cardKept({ card }));
  },
  /** @rule moritani.ally-keeps-karama */
  deny: (game, use) => denyPower(game, use, moritaniEvents.keepingDenied()),
});

export const retainForm: Form<CardId[], CardId> = {
  type: 'retain-card',
  label: 'Keep a played card',
  claim: CLAIM,
  fields: (_sight, values) => retainedField(values, 'moritani.ally-keeps-exclusions'),
};

const Retain: FrameDef<Seated & { cards: CardId[] }> = defineOption({
  kind: 'retain-card',
  schema: z.strictObject({ seat: seatSchema, cards: z.array(z.string()) }),
  title: ({ rules }, { seat }) => `${rules.name(seat)} may keep one card from the lost battle.`,
  form: retainForm,
  params: (_game, { cards }) => cards,
  run: (game, { seat }, card) =>
    attempt(game, retain.use(MORITANI, `let ${game.name(seat)} keep ${game.name(card)}`, { seat, card })),
});

/**
 * @rule moritani.ally-keeps-traitor
 * @rule moritani.ally-keeps-no-winner
 * @rule moritani.ally-keeps-exclusions
 */
const offerRetention: Part = BeforeCardsForfeited.on((game, { seat }) => {
  const cards = retainable(game, seat);
  if (seat === allyOf(game, MORITANI) && cards.length > 0) game.push(Retain, { seat, cards });
});

export const allyKeeps: Part[] = [retain, Retain, offerRetention];
