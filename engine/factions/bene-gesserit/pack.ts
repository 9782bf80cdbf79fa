import type { Pack } from '../../kernel/index.ts';
import { accompaniment } from './accompaniment.ts';
import { advisors } from './advisors.ts';
import { alwaysCharity } from './charity.ts';
import { declareBattle } from './declare-battle.ts';
import { beneGesseritEvents } from './events.ts';
import { prediction } from './prediction.ts';
import { beneGesseritPresentation } from './presentation.ts';
import { BENE_GESSERIT, beneGesseritSheet } from './sheet.ts';
import { NewAdvisors, StanceKept } from './stance.ts';
import { chosenStart } from './start.ts';
import { voice } from './voice.ts';
import { worthlessKarama } from './worthless-karama.ts';

export const beneGesseritPack: Pack = {
  id: BENE_GESSERIT,
  name: 'Bene Gesserit',
  kind: 'faction',
  presentation: beneGesseritPresentation,
  parts: [beneGesseritSheet, beneGesseritEvents, ...prediction, ...accompaniment, ...voice],
  advanced: [
    ...chosenStart,
    ...alwaysCharity,
    ...worthlessKarama,
    ...advisors,
    StanceKept,
    NewAdvisors,
    ...declareBattle,
  ],
};
