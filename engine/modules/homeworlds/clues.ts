import { cluesOf, lostCard, noted, type Clues } from '../../board/clues.ts';
import type { faceEvents } from './faces/events.ts';

export const clues: Clues = cluesOf<typeof faceEvents>('homeworlds-faces', {
  auctionCardSeen: (memory, { card }) => memory.seesLot(card, 'Seen at auction'),
  paidToDiscard: lostCard,
  discardedDown: lostCard,
  meansShown: noted,
});
