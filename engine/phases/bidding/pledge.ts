import * as z from 'zod';
import { distinct, PartingBar, playable, removeOne, type CardId } from '../../board/index.ts';
import { choice, seatSchema, type Fields, type Game, type Seat, type Sight } from '../../kernel/index.ts';

/** A card that waits in its holder's escrow, while the power that would part with it may be cancelled. */
export interface Pledge {
  seat: Seat;
  card: CardId;
}

export const pledgeShape = { seat: seatSchema, card: z.string() };

export function pledgeField(
  sight: Sight,
  claim: string,
  cards: readonly CardId[] = playable(sight.own),
): Fields<CardId> {
  const values = distinct(cards);
  return choice({
    name: 'card',
    label: 'Card',
    claim,
    of: 'card',
    values,
    check: (card) => PartingBar.check(sight, { card }),
  });
}

export function pledge(game: Game, seat: Seat, card: CardId): Pledge {
  game.own(seat).escrow.cards.push(card);
  return { seat, card };
}

export function redeem(game: Game, { seat, card }: Pledge): void {
  removeOne(game.own(seat).escrow.cards, card);
}

export function pledgeProblem(game: Game, { data: { seat, card } }: { data: Pledge }): string | undefined {
  return game.rules.seats.includes(seat) && game.own(seat).escrow.cards.includes(card)
    ? undefined
    : 'its card is not in escrow';
}
