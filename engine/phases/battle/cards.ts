import * as z from 'zod';
import { discard, distinct, namesOf, removeOne, without, type CardId } from '../../board/index.ts';
import {
  choice,
  defineFrame,
  defineTrigger,
  done,
  reply,
  seatSchema,
  windowStep,
  type Form,
  type FrameDef,
  type Game,
  type Next,
  type Question,
  type Seat,
  type Seated,
  type Trigger,
} from '../../kernel/index.ts';
import { battleEvents } from './events.ts';
import type { BattleData } from './sides.ts';

// What becomes of the cards that were played. They stay in escrow until that is settled.

interface ForfeitData extends Seated {
  cards: CardId[];
  claim: string;
}

/** Fires before a beaten side's cards are discarded. */
export const BeforeCardsForfeited: Trigger<Seated> = defineTrigger('battle', 'BeforeCardsForfeited');

/** Fires for a card that is discarded as the battle's result, and not for one that was kept and goes later. */
export const AfterPlayedCardDiscarded: Trigger<Seated & { card: CardId }> = defineTrigger(
  'battle',
  'AfterPlayedCardDiscarded',
);

export function discardPlayed(game: Game, seat: Seat, card: CardId): void {
  discard(game, seat, card);
  AfterPlayedCardDiscarded.fire(game, { seat, card });
}

export function discardAll(game: Game, seat: Seat, cards: readonly CardId[], claim: string): void {
  if (cards.length > 0) game.tell(seat, battleEvents.cardsDiscarded({ cards }, claim));
  for (const card of cards) discardPlayed(game, seat, card);
}

export const Forfeit: FrameDef<ForfeitData> = defineFrame({
  kind: 'forfeit',
  schema: z.strictObject({ seat: seatSchema, cards: z.array(z.string()), claim: z.string() }),
  loadProblem: (game, { seat, cards }) =>
    without(cards, game.own(seat).escrow.cards).length > 0 ? 'its cards are not in escrow' : undefined,
  steps: {
    reprieve(game: Game, { seat }: ForfeitData): Next<'discard'> {
      BeforeCardsForfeited.fire(game, { seat });
      return 'discard';
    },
    /** @rule battle.loser-cards */
    discard(game: Game, { seat, cards, claim }: ForfeitData): Next {
      const { escrow } = game.own(seat);
      escrow.cards = without(escrow.cards, cards);
      discardAll(game, seat, cards, claim);
      return done();
    },
  },
});

/** @rule battle.loser-cards */
export function forfeitCards(game: Game, seat: Seat, cards: CardId[], claim: string): void {
  game.own(seat).escrow.cards.push(...cards);
  game.push(Forfeit, { seat, cards, claim });
}

/** Leaves one of the cards being forfeited in its owner's hand. */
export function spareForfeit(game: Game, card: CardId): void {
  const { seat, cards } = game.within(Forfeit);
  removeOne(cards, card);
  removeOne(game.own(seat).escrow.cards, card);
}

/** Takes one of the winner's cards out of its choice, leaving it in hand. */
export function settleSpoil(game: Game, battle: BattleData, card: CardId): void {
  removeOne(battle.spoils, card);
  removeOne(game.own(battle.winner as Seat).escrow.cards, card);
}

export const discardForm: Form<CardId[], CardId> = {
  type: 'discard',
  label: 'Discard a played card',
  claim: 'card.no-free-discard',
  /**
   * Only the cards that a winner has just played are ever on offer.
   * @rule card.no-free-discard
   */
  fields: (_sight, spoils) =>
    choice({ name: 'card', label: 'Card', claim: 'battle.winner-cards', of: 'card', values: distinct(spoils) }),
};

/** @rule battle.winner-cards */
function discardSpoil(game: Game, battle: BattleData, seat: Seat, card: CardId): void {
  settleSpoil(game, battle, card);
  discardAll(game, seat, [card], 'battle.winner-cards');
}

/** @rule battle.winner-cards */
function keepSpoils(game: Game, battle: BattleData): Next<'decided'> {
  const kept = [...battle.spoils];
  if (kept.length > 0) game.tell(battle.winner as Seat, battleEvents.cardsKept({ cards: kept }));
  for (const card of kept) settleSpoil(game, battle, card);
  return 'decided';
}

export const spoilsWindow: Question<BattleData, Next<'decided'>> = windowStep('brief', {
  routine: false,
  claim: 'battle.winner-cards',
  title: (scene, { spoils }) => `The winner may discard, or pass to keep ${namesOf(scene, spoils)}.`,
  /** @rule auto.forced-results */
  awaits: (_game, { spoils, waiting }) => (spoils.length > 0 ? waiting : []),
  replies: [reply({ form: discardForm, params: (_game, { spoils }: BattleData) => spoils, run: discardSpoil })],
  close: keepSpoils,
});
