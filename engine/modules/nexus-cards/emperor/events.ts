import { counted } from '../../../board/index.ts';
import { defineEvents, event, type Seat } from '../../../kernel/index.ts';

export const emperorCardEvents = defineEvents('nexus-cards-emperor', {
  couldNotPay: event(
    'q.nexus-emperor-betrayal',
    ({ price, holder }: { price: number; holder: Seat }, { name }) =>
      `could not pay ${price}, and ${name(holder)} took the Nexus card back.`,
  ),
  madeToPay: event(
    'nexus-emperor.betrayal-bid',
    ({ buyer }: { buyer: Seat }, { name }) => `had to pay for the card of ${name(buyer)}.`,
  ),
  spiceKept: event(
    'nexus-emperor.secret-ally-bid',
    ({ price }: { price: number }) => `showed ${price} spice, and kept it.`,
  ),
  promoted: event(
    'nexus-emperor.cunning',
    ({ forces }: { forces: number }) => `had ${counted(forces, 'force')} fight as Sardaukar.`,
  ),
});
