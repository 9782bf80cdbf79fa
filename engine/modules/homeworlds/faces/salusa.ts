import { EMPEROR } from '../../../factions/emperor/sheet.ts';
import type { Part } from '../../../kernel/index.ts';
import { ForceWorths, PaidRevivals } from '../../../phases/index.ts';
import { isHigh, isLow, occupierOf, SALUSA } from '../worlds.ts';

/** @rule salusa.high */
const needNoSpice: Part = ForceWorths.on((scene, { seat }, worths) => {
  const { backed } = worths.elite;
  return seat === EMPEROR && isHigh(scene, SALUSA) ? { ...worths, elite: { backed, unbacked: backed } } : worths;
}, 'support');

/** @rule salusa.low */
const neverFree: Part = PaidRevivals.on((scene, { seat, group }, paid) =>
  seat === EMPEROR && isLow(scene, SALUSA) ? Math.max(paid, group.elite) : paid,
);

/** @rule salusa.occupied */
const merelyOrdinary: Part = ForceWorths.on(
  (scene, { seat }, worths) =>
    seat === EMPEROR && occupierOf(scene, SALUSA) ? { ...worths, elite: worths.normal } : worths,
  'penalty',
);

export const salusa: Part[] = [needNoSpice, neverFree, merelyOrdinary];
