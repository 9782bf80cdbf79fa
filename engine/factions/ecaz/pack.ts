import type { Pack } from '../../kernel/index.ts';
import { dukeVidal } from '../duke/duke.ts';
import { ecazAmbassador } from './ambassadors/ecaz-token.ts';
import { ambassadorEffects } from './ambassadors/effects.ts';
import { ambassadorEvents } from './ambassadors/events.ts';
import { ambassadorPlacement } from './ambassadors/placement.ts';
import { ambassadorStock } from './ambassadors/stock.ts';
import { ambassadorTrigger } from './ambassadors/trigger.ts';
import { sharedDesert, sharedStrongholdIncome } from './collection.ts';
import { ecazEvents } from './events.ts';
import { jointBattle } from './joint-battle.ts';
import { loyalty } from './loyalty.ts';
import { occupy } from './occupy.ts';
import { ecazPresentation } from './presentation.ts';
import { ecazRevival } from './revival.ts';
import { ECAZ, ecazSheet } from './sheet.ts';
import { leaderGap } from './special-karama.ts';
import { ecazStart } from './start.ts';

export const ecazPack: Pack = {
  id: ECAZ,
  name: 'Ecaz',
  kind: 'faction',
  uses: ['duke'],
  presentation: ecazPresentation,
  parts: [
    ecazSheet,
    ecazEvents,
    ambassadorEvents,
    ...ecazStart,
    ...ambassadorStock,
    ...ambassadorPlacement,
    ...ambassadorTrigger,
    ...ambassadorEffects,
    ...ecazAmbassador,
    ...occupy,
    ...jointBattle,
    ...sharedDesert,
    ...ecazRevival,
    ...dukeVidal,
  ],
  advanced: [...loyalty, ...sharedStrongholdIncome, ...leaderGap],
};
