import { FORCES_PER_FACTION, StarredLimit } from '../../../board/index.ts';
import type { Part, PartGroup } from '../../../kernel/index.ts';
import { ForcePrice } from '../../../phases/index.ts';
import { IXIANS } from '../sheet.ts';

const CYBORG_PRICE = 3;

/**
 * @rule ixians.revival.price
 * @rule ixians.revival.emperor
 */
const dearCyborgs: Part = ForcePrice.on((_scene, { seat, starred }, price) =>
  seat === IXIANS && starred ? CYBORG_PRICE : price,
);

/** @rule ixians.revival.no-elite-cap */
const anyCyborgs: Part = StarredLimit.on((_scene, seat, limit) => (seat === IXIANS ? FORCES_PER_FACTION : limit));

export const ixiansRevival: PartGroup = { parts: [dearCyborgs, anyCyborgs] };
