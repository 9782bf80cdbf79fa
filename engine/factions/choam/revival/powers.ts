import type { Part, PartGroup } from '../../../kernel/index.ts';
import { LeaderTerms } from '../../../phases/index.ts';
import { cheapForces } from './cheap-forces.ts';
import { revivalEvents } from './events.ts';
import { laLaLa } from './la-la-la.ts';

/**
 * His price is his strength, as for any leader. Only the wait is waived.
 * @rule choam.auditor.revival
 */
const auditorNeverWaits: Part = LeaderTerms.on((_sight, leader, terms) =>
  leader === 'auditor' ? { price: terms.price } : terms,
);

export const choamRevival: PartGroup = {
  parts: [revivalEvents, ...cheapForces, ...laLaLa],
  advanced: [auditorNeverWaits],
};
