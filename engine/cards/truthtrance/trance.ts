import * as z from 'zod';
import { CardPauses, PartingBar, playSpecial, removeOne, secret, stormOrder, type CardId } from '../../board/index.ts';
import {
  choice,
  defineFrame,
  defineOffer,
  done,
  passForm,
  reply,
  seatSchema,
  waitingShape,
  windowStep,
  type Form,
  type FrameDef,
  type Game,
  type Next,
  type Part,
  type Refusal,
  type Seat,
  type Waiting,
} from '../../kernel/index.ts';
import { Battle, frontOf, Plans, sidesOf } from '../../phases/index.ts';
import { baseCardEvents } from '../events.ts';
import { playableAs } from '../karama/equivalents.ts';
import { specialCard } from '../specials/sheet.ts';
import { answerForm, vowOf, type Asked, type Verdict } from './answers.ts';
import { promises, vows } from './promises.ts';
import { queryFields, querySchema, tense, truthOf, unanswered, type Query } from './questions.ts';

const CARD = 'truthtrance';

interface Asking {
  query: Query;
  card: CardId;
}

interface TranceData extends Waiting, Asking {
  seat: Seat;
}

/** Its parameters are the cards to choose from, where another card could stand for this one. */
const askForm: Form<CardId[] | null, Asking> = {
  type: CARD,
  label: 'Ask by Truthtrance',
  claim: 'card.truthtrance',
  *fields(sight, cards) {
    const query = yield* queryFields(sight);
    if (cards === null) return { query, card: CARD };
    const check = (card: CardId): Refusal | undefined =>
      card === CARD ? undefined : PartingBar.check(sight, { card });
    const field = { name: 'card', label: 'Card', claim: 'card.truthtrance', of: 'card', fallback: cards[0] };
    return { query, card: yield* choice({ ...field, values: cards, check }) };
  },
};

function cardsToAskWith(game: Game, seat: Seat): CardId[] | null | undefined {
  const cards = playableAs(game.sight(seat), CARD);
  if (cards.length === 0) return undefined;
  return cards.every((card) => card === CARD) ? null : cards;
}

function askedOf(game: Game, { query }: TranceData): Asked {
  const battle = game.find(Battle);
  const planning = battle && sidesOf(battle).includes(query.target) && !(query.target in battle.plans);
  return {
    query,
    front: planning ? frontOf(battle, query.target) : null,
    sealed: game.find(Plans)?.answers[query.target] ?? null,
  };
}

/**
 * Seats earlier in storm order may put their own question first.
 * @rule card.truthtrance-order
 */
function seatsBefore(game: Game, seat: Seat): Seat[] {
  const order = stormOrder(game);
  return order.slice(0, order.indexOf(seat));
}

/** @rule card.truthtrance-order */
function declare(game: Game, seat: Seat, { query, card }: Asking): void {
  game.own(seat).escrow.cards.push(card);
  game.tell(seat, baseCardEvents.truthtranceDeclared());
  game.push(Trance, { seat, query, card, waiting: seatsBefore(game, seat) });
}

function put(game: Game, { seat, query }: TranceData): Next<'answer'> {
  const { target, text, conditions, join } = query;
  game.tell(seat, baseCardEvents.asked({ target, text, conditions, join, enforced: conditions.length > 0 }));
  return 'answer';
}

/**
 * @rule card.truthtrance-unknown
 * @rule auto.three-tries.truthtrance
 */
function leaveUnanswered(game: Game, trance: TranceData, target: Seat): Next<'again'> {
  game.tell(target, baseCardEvents.couldNotAnswer());
  unanswered.count(game, trance.seat, target);
  return 'again';
}

/**
 * @rule card.truthtrance
 * @rule card.truthtrance-binding
 * @rule card.truthtrance-unknown
 */
function answer(game: Game, trance: TranceData, target: Seat, verdict: Verdict): Next<'again'> {
  if (verdict === 'unknown') return leaveUnanswered(game, trance, target);
  const { query, sealed } = askedOf(game, trance);
  const vow = vowOf(game.sight(target), query, verdict === 'yes');
  if (truthOf(game, vow.conditions, vow.join, sealed ?? {}) === undefined) vows.get(game.own(target)).push(vow);
  game.tell(target, baseCardEvents.answered({ verdict }), [
    secret.hand(target),
    secret.traitors(target),
    secret.spice(target),
    secret.sealed,
  ]);
  removeOne(game.own(trance.seat).escrow.cards, trance.card);
  playSpecial(game, trance.seat, trance.card, 'card.special-discard');
  return done();
}

/** @rule card.truthtrance-unknown */
function keepCard(game: Game, { seat, card }: TranceData): Next {
  removeOne(game.own(seat).escrow.cards, card);
  game.tell(seat, baseCardEvents.truthtranceKept());
  return done();
}

const Trance: FrameDef<TranceData> = defineFrame({
  kind: 'truthtrance',
  schema: z.strictObject({ ...waitingShape, seat: seatSchema, query: querySchema, card: z.string() }),
  loadProblem: (game, { seat, card }) =>
    game.own(seat).escrow.cards.includes(card) ? undefined : 'its card is not in escrow',
  steps: {
    precedence: windowStep('brief', {
      claim: 'card.truthtrance-order',
      title: ({ rules }, { seat }) =>
        `${rules.name(seat)} declared a Truthtrance. Players earlier in storm order may ask first.`,
      halts: true,
      replies: [
        reply({
          form: askForm,
          anyone: true,
          /** @rule auto.passed-may-act */
          params: (game, trance: TranceData, seat) =>
            seatsBefore(game, trance.seat).includes(seat) ? cardsToAskWith(game, seat) : undefined,
          run: (game, _trance, seat, asking) => declare(game, seat, asking),
        }),
      ],
      close: put,
    }),
    answer: {
      claim: 'card.truthtrance',
      title: ({ rules }, { query }) => `${rules.name(query.target)} to answer: “${query.text}”`,
      halts: true,
      awaits: (_game, { query }) => [query.target],
      replies: [reply({ form: answerForm, params: askedOf, run: answer })],
      close: keepCard,
    },
    again: {
      claim: 'card.truthtrance-unknown',
      title: ({ rules }, { seat }) => `${rules.name(seat)} may ask something else, or pass and keep the card.`,
      halts: true,
      window: 'brief',
      awaits: (_game, { seat }) => [seat],
      replies: [
        reply({
          form: askForm,
          run: (game, trance: TranceData, _seat, { query }) => put(game, Object.assign(trance, { query })),
        }),
        reply({ form: passForm, run: keepCard }),
      ],
      close: keepCard,
    },
  },
});

export const truthtrance: Part[] = [
  specialCard({
    id: CARD,
    name: 'Truthtrance',
    copies: 2,
    claim: 'card.truthtrance',
    summary: 'At any time, makes one player answer a yes-or-no question truthfully.',
  }),
  Trance,
  ...promises,
  unanswered,
  tense,
  defineOffer({
    form: askForm,
    /** @rule card.truthtrance.any-time */
    timing: 'any-time',
    params: cardsToAskWith,
    run: declare,
  }),
  CardPauses.add({ kind: 'truthtrance', step: 'precedence', card: CARD, moment: 'ahead of another’s' }),
];
