import type { Pack } from '../../kernel/index.ts';
import { desertArrival } from './arrival.ts';
import { fremenEvents } from './events.ts';
import { fedaykin } from './fedaykin.ts';
import { fremenPresentation } from './presentation.ts';
import { desertRange } from './range.ts';
import { fremenRevival } from './revival.ts';
import { FREMEN, fremenSheet } from './sheet.ts';
import { desertStart } from './start.ts';
import { stormCraft } from './storm-craft.ts';
import { stormDeck } from './storm-deck.ts';
import { fremenVictory } from './victory.ts';
import { wormCalling } from './worm-calling.ts';
import { wormRide } from './worm-ride.ts';
import { wormSafety } from './worm-safety.ts';

export const fremenPack: Pack = {
  id: FREMEN,
  name: 'Fremen',
  kind: 'faction',
  presentation: fremenPresentation,
  parts: [
    fremenSheet,
    fremenEvents,
    ...desertStart,
    ...desertArrival,
    ...desertRange,
    ...fremenRevival,
    ...wormSafety,
    ...wormRide,
    ...fremenVictory,
  ],
  advanced: [...stormDeck, ...stormCraft, ...wormCalling, ...fedaykin],
};
