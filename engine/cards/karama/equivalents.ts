import { playable, type CardId } from '../../board/index.ts';
import { defineModifier, type Modifier, type Seat, type Sight } from '../../kernel/index.ts';

/** Other cards that a seat may play as a Karama or a Truthtrance. This is no faction's power, so nothing cancels it. */
export const EquivalentCards: Modifier<{ seat: Seat; card: CardId }, readonly CardId[]> = defineModifier(
  'any',
  'EquivalentCards',
);

const NONE: readonly CardId[] = [];

/** The cards in hand that would serve as a card, that card itself first. */
export function playableAs(sight: Sight, card: CardId): CardId[] {
  const hand = playable(sight.own);
  const others = EquivalentCards.apply(sight, { seat: sight.seat, card }, NONE).filter((each) => hand.includes(each));
  return hand.includes(card) ? [card, ...others] : others;
}
