import type { PartGroup } from '../../../kernel/index.ts';
import { stopBiddingPower } from './betrayal.ts';
import { fullSuboids } from './cunning.ts';
import { ixiansCardEvents } from './events.ts';
import { secondChoice } from './secret-ally.ts';

export const ixiansCard: PartGroup = { parts: [ixiansCardEvents, stopBiddingPower, ...fullSuboids, ...secondChoice] };
