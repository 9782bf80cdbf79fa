import { IXIANS } from '../../../factions/ixians/sheet.ts';
import type { Part } from '../../../kernel/index.ts';
import { BiddingChooser } from '../../../phases/index.ts';
import { occupierOf } from '../worlds.ts';

/**
 * @rule ix.occupied
 * @rule q.ix-occupied-scope
 */
const occupierLooks: Part = BiddingChooser.on((scene, faction, seat) =>
  faction === IXIANS ? (occupierOf(scene, 'ix') ?? seat) : seat,
);

export const ixBiddingFace: Part[] = [occupierLooks];
