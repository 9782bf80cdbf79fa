import * as z from 'zod';
import { counted, without, type LeaderId } from '../../../board/index.ts';
import { hiddenDancers } from '../../../factions/tleilaxu/dancers/stock.ts';
import { TLEILAXU } from '../../../factions/tleilaxu/sheet.ts';
import {
  choice,
  defineDecision,
  openIf,
  seatSchema,
  type Form,
  type FrameDef,
  type Game,
  type Part,
  type Seat,
  type Seated,
  type Sight,
} from '../../../kernel/index.ts';
import { MentatPhase } from '../../../phases/index.ts';
import { defineNexusOffer } from '../deck/index.ts';
import { drawTraitors, shuffleBack } from '../deck/traitor-deck.ts';
import { harkonnenCardEvents } from './events.ts';

const CUNNING = 'nexus-harkonnen.cunning';
const SECRET_ALLY = 'nexus-harkonnen.secret-ally';
const CUNNING_CARDS = 1;
const SECRET_ALLY_CARDS = 2;

/** The field for each card that goes back. */
const FIELDS = [
  { name: 'leader', label: 'Card' },
  { name: 'second', label: 'Second card' },
];

interface Exchange extends Seated {
  cards: number;
  claim: string;
}

/**
 * A revealed Face Dancer stays on the table.
 * @rule nexus-harkonnen.secret-ally-tleilaxu
 * @rule nexus-harkonnen.secret-ally
 */
function returnable(sight: Sight): LeaderId[] {
  return sight.seat === TLEILAXU ? hiddenDancers(sight) : sight.own.traitors;
}

const returnForm: Form<Exchange, LeaderId[]> = {
  type: 'return-traitors',
  label: 'Shuffle into the Traitor deck',
  claim: CUNNING,
  /**
   * @rule nexus-harkonnen.cunning
   * @rule nexus-harkonnen.secret-ally
   */
  *fields(sight, { cards, claim }) {
    const chosen: LeaderId[] = [];
    for (const field of FIELDS.slice(0, cards))
      chosen.push(yield* choice({ ...field, claim, of: 'leader', values: without(returnable(sight), chosen) }));
    return chosen;
  },
};

/**
 * @rule nexus-harkonnen.cunning
 * @rule nexus-harkonnen.secret-ally
 */
function giveBack(game: Game, { seat, cards, claim }: Exchange, leaders: LeaderId[]): void {
  shuffleBack(game, seat, leaders);
  // To strike off only the cards that went would tell the table which they were.
  game.table.players[seat].shownTraitors = [];
  game.tell(seat, harkonnenCardEvents.traitorsReturned({ cards }, claim));
  game.tellOnly([seat], seat, harkonnenCardEvents.traitorsGivenUp({ leaders }, claim));
}

const GiveBack: FrameDef<Exchange> = defineDecision({
  kind: 'return-traitors',
  schema: z.strictObject({ seat: seatSchema, cards: z.int().min(1).max(FIELDS.length), claim: z.string() }),
  title: ({ rules }, { seat, cards }) => `${rules.name(seat)} must return ${counted(cards, 'Traitor card')}.`,
  halts: true,
  form: returnForm,
  params: (_game, exchange) => exchange,
  run: giveBack,
});

/**
 * @rule nexus-harkonnen.cunning
 * @rule nexus-harkonnen.secret-ally
 */
function exchange(game: Game, seat: Seat, cards: number, claim: string): void {
  drawTraitors(game, seat, cards, claim);
  game.push(GiveBack, { seat, cards, claim });
}

function deckHolds({ hidden }: Game, cards: number): boolean {
  return hidden.traitorDeck.length >= cards;
}

/** @rule nexus-harkonnen.cunning */
const cunning: Part = defineNexusOffer({
  card: 'harkonnen',
  panel: 'cunning',
  form: { type: 'nexus-harkonnen-cunning', label: 'Cunning: draw a Traitor card, and return one', claim: CUNNING },
  timing: 'any-time',
  params: (game) => openIf(deckHolds(game, CUNNING_CARDS)),
  run: (game, seat) => exchange(game, seat, CUNNING_CARDS, CUNNING),
});

/** @rule nexus-harkonnen.secret-ally */
const secretAlly: Part = defineNexusOffer({
  card: 'harkonnen',
  panel: 'secret-ally',
  form: {
    type: 'nexus-harkonnen-secret-ally',
    label: 'Secret Ally: draw two Traitor cards, and return two',
    claim: SECRET_ALLY,
  },
  timing: 'timely',
  during: [MentatPhase],
  params: (game) => openIf(game.top(MentatPhase, 'pause') && deckHolds(game, SECRET_ALLY_CARDS)),
  run: (game, seat) => exchange(game, seat, SECRET_ALLY_CARDS, SECRET_ALLY),
});

export const exchanges: Part[] = [GiveBack, cunning, secretAlly];
