import type { PartGroup } from '../../../kernel/index.ts';
import { ixianAlliance } from './alliance.ts';
import { biddingEvents, replacementEvents } from './events.ts';
import { auctionPool } from './pool.ts';
import { poolSeen } from './sight.ts';
import { startingCard } from './starting-card.ts';
import { ixianTechnology } from './technology.ts';

export const ixiansBidding: PartGroup = {
  parts: [biddingEvents, replacementEvents, poolSeen, ...startingCard, ...auctionPool, ...ixianAlliance],
  advanced: ixianTechnology,
};
