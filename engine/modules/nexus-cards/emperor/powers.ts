import type { PartGroup } from '../../../kernel/index.ts';
import { emperorCardEvents } from './events.ts';
import { extraRevival } from './extra-revival.ts';
import { forcedPayment } from './forced-payment.ts';
import { freeCard } from './free-card.ts';
import { sardaukar } from './sardaukar.ts';

export const emperorCard: PartGroup = {
  parts: [emperorCardEvents, ...forcedPayment, ...freeCard, ...extraRevival],
  advanced: sardaukar,
};
