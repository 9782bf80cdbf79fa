import { HandLimit } from '../../../board/index.ts';
import type { Part, PartGroup } from '../../../kernel/index.ts';
import { CHOAM } from '../sheet.ts';
import { baliset } from './baliset.ts';
import { charity } from './charity.ts';
import { cardSaleEvents, economyEvents } from './events.ts';
import { tripToGamont } from './gamont.ts';
import { inflation } from './inflation.ts';
import { jubbaCloak } from './jubba-cloak.ts';
import { kullWahad } from './kull-wahad.ts';
import { kulon } from './kulon.ts';
import { market } from './market.ts';
import { stoppedUses } from './scope.ts';
import { clearance } from './special-karama.ts';
import { allyTrade } from './trade.ts';
import { StandIn } from './worthless.ts';

/** @rule choam.setup.hand-limit */
const fiveCards: Part = HandLimit.on((_scene, seat, limit) => (seat === CHOAM ? 5 : limit), 'base');

export const choamEconomy: PartGroup = {
  parts: [
    cardSaleEvents,
    economyEvents,
    fiveCards,
    ...charity,
    ...inflation,
    ...market,
    ...allyTrade,
    ...stoppedUses,
    StandIn,
    ...baliset,
    ...jubbaCloak,
    ...kullWahad,
    ...kulon,
    ...tripToGamont,
  ],
  advanced: [clearance],
};
