import * as z from 'zod';
import { removeOne, type CardId } from '../../board/index.ts';
import {
  defineConstraint,
  defineFrame,
  defineTrigger,
  done,
  seatSchema,
  type Constraint,
  type FrameDef,
  type Game,
  type Next,
  type Ruled,
  type Seat,
  type Trigger,
} from '../../kernel/index.ts';

interface DeclarationData {
  seat: Seat;
  card: CardId;
  /** Whether somebody has answered it, which opens a window in which anything may be played. */
  challenged: boolean;
}

/** Fires when a seat is about to spend a Karama, for any use, while the card is still in its hand. */
export const BeforeKarama: Trigger<Seat> = defineTrigger('any', 'BeforeKarama');
/** Why a seat may play no Karama at all. */
export const KaramaBar: Constraint<Seat> = defineConstraint('any', 'KaramaBar');

export function mayBeChallenged({ rules }: Ruled): boolean {
  return rules.all(BeforeKarama).length > 0;
}

/**
 * The card waits in escrow, so it cannot also answer its own challenger.
 * @rule q.kull-nesting
 */
function announce(game: Game, { seat, card }: DeclarationData): 'release' {
  game.own(seat).escrow.cards.push(card);
  BeforeKarama.fire(game, seat);
  return 'release';
}

/** A Karama about to be played. Its result: whether it went unchallenged. */
export const Declaration: FrameDef<DeclarationData, boolean> = defineFrame({
  kind: 'karama-declaration',
  schema: z.strictObject({ seat: seatSchema, card: z.string(), challenged: z.boolean() }),
  loadProblem: (game, { seat, card }) =>
    game.own(seat).escrow.cards.includes(card) ? undefined : 'its card is not in escrow',
  steps: {
    announce,
    release(game: Game, { seat, card, challenged }: DeclarationData): Next<never, boolean> {
      removeOne(game.own(seat).escrow.cards, card);
      return done(!challenged);
    },
  },
});
