import { PoolViewer } from '../../../factions/ixians/bidding/pool.ts';
import type { Part } from '../../../kernel/index.ts';
import { occupierOf } from '../worlds.ts';

/**
 * @rule ix.occupied
 * @rule q.ix-occupied-scope
 */
const occupierLooks: Part = PoolViewer.on((scene, _query, seat) => occupierOf(scene, 'ix') ?? seat);

export const ixBiddingFace: Part[] = [occupierLooks];
