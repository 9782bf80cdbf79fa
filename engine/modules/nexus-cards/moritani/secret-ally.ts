import * as z from 'zod';
import type { CardId } from '../../../board/index.ts';
import { retainable, retainedField } from '../../../factions/moritani/retention.ts';
import { MORITANI } from '../../../factions/moritani/sheet.ts';
import { seatSchema, type Form, type Part, type Seated } from '../../../kernel/index.ts';
import { BeforeCardsForfeited, spareForfeit } from '../../../phases/index.ts';
import { defineNexusWindow, type NexusWindow } from '../deck/index.ts';
import { moritaniCardEvents } from './events.ts';

const CLAIM = 'nexus-moritani.secret-ally';
const TYPE = 'nexus-moritani-secret-ally';

interface Defeat extends Seated {
  cards: CardId[];
}

export const reprieveForm: Form<CardId[], CardId> = {
  type: TYPE,
  label: 'Secret Ally: keep a played card',
  claim: CLAIM,
  fields: (_sight, cards) => retainedField(cards, CLAIM),
};

/** @rule nexus-moritani.secret-ally */
const Reprieve: NexusWindow<Defeat> = defineNexusWindow({
  card: MORITANI,
  panel: 'secret-ally',
  kind: TYPE,
  schema: z.strictObject({ seat: seatSchema, cards: z.array(z.string()) }),
  title: ({ rules }, { seat }) => `The Moritani Nexus card may save ${rules.name(seat)} one card from the lost battle.`,
  asks: (_scene, defeat: Defeat, seat) => seat === defeat.seat && defeat.cards.length > 0,
  form: reprieveForm,
  params: (_game, { cards }) => cards,
  run(game, _defeat, seat, card) {
    spareForfeit(game, card);
    game.tell(seat, moritaniCardEvents.cardKept({ card }));
  },
});

export const reprieve: Part[] = [
  Reprieve,
  BeforeCardsForfeited.on((game, { seat }) => Reprieve.open(game, { seat, cards: retainable(game, seat) })),
];
