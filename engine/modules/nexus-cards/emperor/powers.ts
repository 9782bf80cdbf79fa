import type { Chapter } from '../../../kernel/index.ts';
import { extraRevival } from './extra-revival.ts';
import { forcedPayment } from './forced-payment.ts';
import { freeCard } from './free-card.ts';
import { sardaukar } from './sardaukar.ts';

export const emperorCard: Chapter = { parts: [...forcedPayment, ...freeCard, ...extraRevival], advanced: sardaukar };
