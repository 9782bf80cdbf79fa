import type { Pack } from '../../kernel/index.ts';
import { dukeVidal } from '../duke/duke.ts';
import { allyKeeps } from './ally-keeps.ts';
import { assassination } from './assassinate.ts';
import { dukeClaim } from './duke-claim.ts';
import { moritaniEvents } from './events.ts';
import { moritaniPresentation } from './presentation.ts';
import { MORITANI, moritaniSheet } from './sheet.ts';
import { dictation } from './special-karama.ts';
import { moritaniStart } from './start.ts';
import { terrorAtomics } from './terror/atomics.ts';
import { terrorEffects } from './terror/effects.ts';
import { terrorEntry } from './terror/entry.ts';
import { terrorEvents } from './terror/events.ts';
import { extortion } from './terror/extortion.ts';
import { terrorPlacement } from './terror/placement.ts';
import { terrorStock } from './terror/stock.ts';

export const moritaniPack: Pack = {
  id: MORITANI,
  name: 'Moritani',
  kind: 'faction',
  uses: ['duke'],
  presentation: moritaniPresentation,
  parts: [
    moritaniSheet,
    moritaniEvents,
    terrorEvents,
    ...moritaniStart,
    ...terrorStock,
    ...terrorPlacement,
    ...terrorEntry,
    ...terrorEffects,
    ...terrorAtomics,
    ...extortion,
    ...allyKeeps,
    ...dukeVidal,
    ...dukeClaim,
  ],
  advanced: [...assassination, ...dictation],
};
