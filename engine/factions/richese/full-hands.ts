import { AfterDiscard } from '../../board/index.ts';
import { defineTries, type Part, type Tries } from '../../kernel/index.ts';
import { AfterAuction } from '../../phases/index.ts';

/** Cards offered to a hand that had no room, by the seat that holds that hand. */
export const fullHand: Tries = defineTries(
  'full-hand',
  'phase',
  'That hand has been found full three times. Wait for it to discard, or for the next phase.',
);

/** @rule auto.three-tries.full-hand */
export const roomMade: Part[] = [
  fullHand,
  AfterDiscard.on((game, { seat }) => fullHand.renew(game, seat)),
  // A bid that might have won was keeping a place in the hand.
  AfterAuction.on((game) => game.rules.seats.forEach((seat) => fullHand.renew(game, seat))),
];
