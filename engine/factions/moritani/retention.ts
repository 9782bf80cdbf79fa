import { distinct, type CardId } from '../../board/index.ts';
import { choice, type Fields, type Game, type Seat } from '../../kernel/index.ts';
import { Battle, keepableCards } from '../../phases/index.ts';

/**
 * The cards of which a beaten side could be left one.
 * @rule moritani.ally-keeps-no-winner
 * @rule moritani.ally-keeps-exclusions
 */
export function retainable(game: Game, seat: Seat): CardId[] {
  const battle = game.within(Battle);
  return battle.winner === null ? [] : distinct(keepableCards(game, { battle, seat }));
}

export function retainedField(values: CardId[], claim: string): Fields<CardId> {
  return choice({
    name: 'card',
    label: 'Card',
    claim,
    of: 'card',
    values,
    outside: 'Only a card that a winner could keep.',
  });
}
