import type { CardId } from '../../../board/index.ts';
import { defineEvents, event } from '../../../kernel/index.ts';

export const richeseCardEvents = defineEvents('nexus-cards-richese', {
  purchaseVoided: event(
    'nexus-richese.betrayal-purchase',
    ({ card }: { card: CardId }, { name }) => `paid nothing, and saw ${name(card)} discarded.`,
  ),
  priceLost: event('nexus-richese.betrayal-sale', () => 'lost the price of that card to the bank.'),
  twoNoFields: event(
    'nexus-richese.cunning',
    ({ shown }: { shown: number }) => `would ship two No-Fields, and revealed one as the ${shown}.`,
  ),
  cheapShipmentGranted: event(
    'nexus-richese.secret-ally',
    ({ most }: { most: number }) => `may ship up to ${most} forces from reserves for the price of 1.`,
  ),
});
